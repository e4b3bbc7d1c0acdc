#include "core/io/models/model_file.h"

#include <stb_image.h>
#include <QDir>
#include <QFileInfo>
#include <QString>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/plan_file.h"

namespace clearspan {

LoadedModel openModel(const std::string& path) {
    const QFileInfo file(QString::fromStdString(path));
    const Companions companions = [folder = file.absoluteDir()](const std::string& name) -> std::optional<Blob> {
        const QFileInfo named(folder, QString::fromStdString(name));
        return named.isFile() && named.canonicalFilePath().startsWith(folder.canonicalPath() + '/')
                   ? std::optional(Blob(readFile(named.filePath().toStdString())))
                   : std::nullopt;
    };
    try {
        const QString extension = file.suffix().toLower();
        if (extension != "obj" && extension != "gltf" && extension != "glb") {
            throw Error(phrase("Clearspan reads models that end in .obj, .gltf or .glb."));
        }
        return (extension == "obj" ? readObj : readGltf)(readFile(path), companions);
    } catch (const Error& error) {
        throw Error(phrase("Cannot read %1: %2", path, error.what()));
    }
}

std::string describeMissing(const LoadedModel& loaded) {
    const std::string names = joined(loaded.missing, ", ", std::identity());
    return phrase("The model lacks some colours or textures, since its folder does not have %1.", names);
}

std::optional<Vec2> sizeOfPicture(const Blob& picture) {
    int width = 0;
    int height = 0;
    const bool isPicture =
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(picture.bytes().data()),
                              static_cast<int>(picture.bytes().size()), &width, &height, nullptr) != 0;
    return isPicture ? std::optional(Vec2(width, std::abs(height))) : std::nullopt;
}

Colour colourOf(Vec3 channels) {
    const auto byte = [](double share) {
        return static_cast<std::uint32_t>(std::lround(255.0 * (share > 0.0 ? std::min(share, 1.0) : 0.0)));
    };
    return {byte(channels.x) << 16U | byte(channels.y) << 8U | byte(channels.z)};
}

}  // namespace clearspan
