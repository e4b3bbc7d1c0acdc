#include "core/io/sh3d/content.h"

#include <QByteArray>
#include <QDir>
#include <QString>
#include <glm/ext/matrix_transform.hpp>
#include <sstream>
#include "core/base/error.h"
#include "core/io/models/model_file.h"

namespace clearspan::sh3d {

namespace {

glm::dmat3 rotationOf(const Node& piece) {
    glm::dmat3 matrix(1.0);
    std::istringstream numbers(piece.text("modelRotation"));
    for (int i = 0; i < 9; ++i) {
        numbers >> matrix[i % 3][i / 3];
    }
    return numbers.fail() || !(std::abs(std::abs(glm::determinant(matrix)) - 1.0) < 0.1) ? glm::dmat3(1.0) : matrix;
}

/// The piece at its own size, pitched and then rolled.
glm::dmat3 tiltOf(const Node& piece, Vec3 modelSize) {
    const Vec3 size(piece.length("width") * (piece.flag("modelMirrored", false) ? -1.0 : 1.0), piece.length("height"),
                    piece.length("depth"));
    glm::dmat4 matrix = glm::rotate(glm::dmat4(1.0), -piece.number("roll", 0.0), {0.0, 0.0, 1.0});
    matrix = glm::rotate(matrix, -piece.number("pitch", 0.0), {1.0, 0.0, 0.0});
    return {glm::scale(matrix, size / glm::max(modelSize, Vec3(kRoundOff)))};
}

}  // namespace

bool isTilted(const Node& piece) { return piece.number("pitch", 0.0) != 0.0 || piece.number("roll", 0.0) != 0.0; }

std::optional<Blob> Content::picture(const Node& user) {
    const auto found = m_archive.entries.find(user.text("image"));
    if (found == m_archive.entries.end() || !sizeOfPicture(found->second)) {
        m_report.tally(NoticeKind::Omission, 1,
                       "Left out %n texture or background whose picture is missing or unreadable.",
                       "Left out %n textures or backgrounds whose pictures are missing or unreadable.");
        return std::nullopt;
    }
    return found->second;
}

std::optional<Texture> Content::textureOf(const Node* texture) {
    const std::optional<Blob> image = texture != nullptr ? picture(*texture) : std::nullopt;
    if (!image) {
        return std::nullopt;
    }
    // A stream from before textures had a scale gives none; a size of -1 leaves the picture to the model.
    const Vec2 size =
        Vec2(texture->length("width", 1.0), texture->length("height", 1.0)) * texture->number("scale", 1.0, 100.0);
    return Texture{*image, glm::clamp(withoutNoise(size), 0.0, 1e4),
                   withoutNoise(toDegrees(texture->number("angle", 0.0, 1e3)))};
}

const std::optional<LoadedModel>& Content::modelIn(const std::string& entry) {
    const auto [place, isNew] = m_models.try_emplace(entry);
    const auto found = m_archive.entries.find(entry);
    if (isNew && found != m_archive.entries.end()) {
        const QString folder = QString::fromStdString(entry.substr(0, entry.rfind('/') + 1));
        const auto companion = [&](const std::string& name) {
            const auto file =
                m_archive.entries.find(QDir::cleanPath(folder + QString::fromStdString(name)).toStdString());
            return file != m_archive.entries.end() ? std::optional(file->second) : std::nullopt;
        };
        try {
            place->second = readObj(found->second.bytes(), companion);
        } catch (const Error&) {
            place->second.reset();  // reported for each piece that wears it
        }
    }
    return place->second;
}

void Content::repaint(LoadedModel& loaded, const Node& piece) {
    const std::optional<Texture> overall = textureOf(piece.child("texture"));
    for (std::size_t i = 0; i < loaded.materialNames.size(); ++i) {
        Material& material = loaded.appearance.materials[i];
        const std::string& name = loaded.materialNames[i];
        material.texture = overall && material.opacity == 1.0 ? overall : material.texture;
        for (const Node& own : piece.children) {
            if (own.kind != "material" ||
                QString::fromStdString(own.text("name")).replace(' ', '_').toStdString() != name) {
                continue;
            }
            if (const std::optional<Colour> colour = own.colour("color")) {
                // A colour with no alpha is how a material is made invisible.
                material = {*colour, QByteArray::fromStdString(own.text("color")).toUInt(nullptr, 16) >> 24U == 0
                                         ? 0.0
                                         : material.opacity};
            } else if (const std::optional<Texture> texture = textureOf(own.child("texture"))) {
                material.texture = texture;
            }
        }
    }
}

std::optional<Appearance> Content::appearanceOf(const Node& piece) {
    std::optional<LoadedModel> loaded = piece.has("model") ? modelIn(piece.text("model")) : std::nullopt;
    if (!loaded) {
        if (m_archive.entries.contains(piece.text("model"))) {
            m_report.tally(NoticeKind::Alteration, 1,
                           "Drew %n piece as a simple shape of the same size: only OBJ models can be read.",
                           "Drew %n pieces as simple shapes of the same size: only OBJ models can be read.");
        } else {
            m_report.tally(NoticeKind::Alteration, 1,
                           "Drew %n piece as a simple shape of the same size, for lack of a model.",
                           "Drew %n pieces as simple shapes of the same size, for lack of a model.");
        }
        return std::nullopt;
    }
    if (const glm::dmat3 rotation = rotationOf(piece); rotation != glm::dmat3(1.0)) {
        loaded = transformed(*loaded, rotation);
    }
    if (isTilted(piece)) {
        loaded = transformed(*loaded, tiltOf(piece, loaded->bounds.size()));
    }
    repaint(*loaded, piece);
    m_report.tally(NoticeKind::Alteration, piece.child("transformation") != nullptr ? 1 : 0,
                   "Left %n posed or opened model in its first position.",
                   "Left %n posed or opened models in their first position.");
    return loaded->appearance;
}

}  // namespace clearspan::sh3d
