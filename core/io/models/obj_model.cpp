// The only file that knows tinyobjloader.
#include <materials_json.h>
#include <tiny_obj_loader.h>
#include <QByteArray>
#include <QList>
#include <algorithm>
#include <array>
#include <functional>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/derive/palette.h"
#include "core/io/models/model_file.h"

namespace clearspan {

namespace {

/// Many models name one of Wavefront's standard materials, and come with no library that defines it.
Material standardMaterial(const std::string& name) {
    static const nlohmann::json kStandard = nlohmann::json::parse(kMaterialsJson);
    if (!kStandard.contains(name)) {
        return {};
    }
    const bool isClear = name.find("glass") != std::string::npos || name.find("trans") != std::string::npos;
    return {{static_cast<std::uint32_t>(std::stoul(kStandard[name].get<std::string>().substr(1), nullptr, 16))},
            isClear ? 0.25 : 1.0};
}

/// The library takes a name to end at a space, and knows neither continued lines nor the byte-order mark.
/// Calls `visit` with each line's keyword and the rest; the line is kept if that returns true.
std::string tidied(std::string_view text, const std::function<bool(const QByteArray&, const QByteArray&)>& visit) {
    QByteArray all = QByteArrayView(text.substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)).toByteArray();
    all.replace("\r\n", "\n").replace('\r', '\n').replace("\\\n", " ");
    std::string result;
    for (QByteArray& line : all.split('\n')) {
        if (!line.startsWith('v') && !line.startsWith('f')) {
            line = line.simplified();
            const QByteArray keyword = line.left(line.indexOf(' '));
            QByteArray rest = line.mid(keyword.size() + 1);
            if (keyword == "usemtl" || keyword == "newmtl") {
                line = keyword + ' ' + rest.replace(' ', '_');
            }
            line = visit(keyword, rest) ? line : QByteArray();
        }
        result.append(line.constData(), static_cast<std::size_t>(line.size())).push_back('\n');
    }
    return result;
}

class ObjReader {
public:
    explicit ObjReader(const Companions& companions) : m_companions(companions) {}

    LoadedModel read(std::string_view text) {
        std::istringstream faces("mtllib all\n" + tidied(text, [&](const QByteArray& keyword, const QByteArray& rest) {
                                     if (keyword == "mtllib") {
                                         addLibrary(rest.toStdString());
                                     } else if (keyword == "usemtl") {
                                         m_undefined.insert(rest.toStdString());
                                     }
                                     return keyword != "mtllib";
                                 }));
        std::erase_if(m_undefined, [&](const std::string& name) { return m_defined.contains(name); });
        for (const std::string& name : m_undefined) {
            m_library += "newmtl " + name + "\n";
        }
        std::istringstream library(m_library);
        tinyobj::MaterialStreamReader libraryReader(library);
        std::vector<tinyobj::shape_t> shapes;
        std::string warning;
        std::string failure;
        if (!tinyobj::LoadObj(&m_points, &shapes, &m_materials, &warning, &failure, &faces, &libraryReader, true,
                              false)) {
            throw Error(phrase("It is not a valid OBJ model."));
        }
        m_hasColouredPoints = !m_points.colors.empty();
        for (const tinyobj::shape_t& shape : shapes) {
            // Sweet Home 3D knows glass by the name of its group.
            addMesh(shape.mesh, shape.name.starts_with("sweethome3d_window_pane"));
        }
        LoadedModel loaded = m_builder.finish();
        loaded.missing = m_missing;
        return loaded;
    }

private:
    std::optional<Blob> companion(std::string name) {
        std::ranges::replace(name, '\\', '/');
        // A path on the maker's computer is often left in, with the file put beside the model.
        std::optional<Blob> found = m_companions(name);
        found = found ? found : m_companions(name.substr(name.rfind('/') + 1));
        if (!found && !holds(m_missing, name)) {
            m_missing.push_back(name);
        }
        return found;
    }

    void addLibrary(const std::string& name) {
        m_library +=
            tidied(companion(name).value_or(Blob()).bytes(), [&](const QByteArray& keyword, const QByteArray& rest) {
                if (keyword == "newmtl") {
                    m_defined.insert(rest.toStdString());
                }
                return true;
            });
    }

    void useMaterial(int index) {
        if (index < 0) {
            m_builder.use("", {});
            return;
        }
        const tinyobj::material_t& source = m_materials.at(static_cast<std::size_t>(index));
        if (m_undefined.contains(source.name)) {
            m_builder.use(source.name, standardMaterial(source.name));
            return;
        }
        Material material{colourOf({source.diffuse[0], source.diffuse[1], source.diffuse[2]}),
                          source.dissolve < 1.0F ? withoutNoise(std::max(0.0, 1.0 * source.dissolve)) : 1.0};
        if (const std::optional<Blob> picture =
                source.diffuse_texname.empty() ? std::nullopt : companion(source.diffuse_texname);
            picture && sizeOfPicture(*picture)) {
            material.texture = {*picture};
        }
        m_builder.use(source.name, material);
    }

    /// Scanners write a colour after each point. It counts unless the face has a picture.
    std::optional<Colour> colourOfFace(const tinyobj::mesh_t& mesh, std::size_t face) const {
        const int material = mesh.material_ids[face];
        if (!m_hasColouredPoints ||
            (material >= 0 && !m_materials.at(static_cast<std::size_t>(material)).diffuse_texname.empty())) {
            return std::nullopt;
        }
        Vec3 sum(0.0);
        for (std::size_t i = 0; i < 3; ++i) {
            const auto point = static_cast<std::size_t>(mesh.indices.at(3 * face + i).vertex_index);
            if (point >= m_points.colors.size() / 3) {
                return std::nullopt;
            }
            sum += Vec3(m_points.colors[3 * point], m_points.colors[3 * point + 1], m_points.colors[3 * point + 2]);
        }
        return colourOf(sum / 3.0);
    }

    void addMesh(const tinyobj::mesh_t& mesh, bool isPane) {
        for (std::size_t face = 0; face < mesh.material_ids.size(); ++face) {
            const std::optional<Colour> own = colourOfFace(mesh, face);
            if (isPane) {
                m_builder.use("window pane", {palette::kGlass, 0.3});
            } else if (own) {
                m_builder.useColoured("", {*own});
            } else if (face == 0 || mesh.material_ids[face] != mesh.material_ids[face - 1] || m_hasColouredPoints) {
                useMaterial(mesh.material_ids[face]);
            }
            std::array<Vec3, 3> corners{};
            std::array<glm::vec2, 3> texturePoints{};
            bool isMapped = true;
            for (std::size_t i = 0; i < 3; ++i) {
                const tinyobj::index_t index = mesh.indices.at(3 * face + i);
                const auto point = static_cast<std::size_t>(index.vertex_index);
                const auto onPicture = static_cast<std::size_t>(index.texcoord_index);
                if (point >= m_points.vertices.size() / 3) {
                    throw Error(phrase("A face refers to a point that the model does not have."));
                }
                corners.at(i) = {m_points.vertices[3 * point], m_points.vertices[3 * point + 1],
                                 m_points.vertices[3 * point + 2]};
                isMapped = isMapped && onPicture < m_points.texcoords.size() / 2;
                texturePoints.at(i) =
                    isMapped ? glm::vec2(m_points.texcoords[2 * onPicture], m_points.texcoords[2 * onPicture + 1])
                             : glm::vec2();
            }
            m_builder.add(corners, isMapped ? std::optional(texturePoints) : std::nullopt);
        }
    }

    const Companions& m_companions;
    std::string m_library;
    std::set<std::string> m_defined;
    std::set<std::string> m_undefined;
    std::vector<std::string> m_missing;
    tinyobj::attrib_t m_points;
    std::vector<tinyobj::material_t> m_materials;
    bool m_hasColouredPoints = false;
    ModelBuilder m_builder;
};

}  // namespace

LoadedModel readObj(std::string_view text, const Companions& companions) { return ObjReader(companions).read(text); }

}  // namespace clearspan
