// Reads glTF 2.0 through tinygltf.
#include <tiny_gltf.h>
#include <algorithm>
#include <array>
#include <cstring>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <map>
#include <nlohmann/json.hpp>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/io/gltf/gltf_material.h"
#include "core/io/models/model_file.h"

namespace clearspan {

namespace {

constexpr int kDeepestNode = 200;
constexpr std::size_t kMostNodes = 1'000'000;

template <class Item>
const Item& itemOf(const std::vector<Item>& items, int index) {
    if (index < 0 || index >= std::ssize(items)) {
        throw Error(phrase("It refers to a part that it does not have."));
    }
    return items[static_cast<std::size_t>(index)];
}

template <class Number>
double numberAt(const unsigned char* bytes, bool isShare) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return isShare ? number / static_cast<double>(std::numeric_limits<Number>::max()) : static_cast<double>(number);
}

double componentAt(const unsigned char* bytes, const tinygltf::Accessor& accessor) {
    switch (accessor.componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return numberAt<std::int8_t>(bytes, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return numberAt<std::uint8_t>(bytes, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return numberAt<std::int16_t>(bytes, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return numberAt<std::uint16_t>(bytes, accessor.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return numberAt<std::uint32_t>(bytes, false);
        default:
            return numberAt<float>(bytes, false);
    }
}

glm::dmat4 matrixOf(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        return glm::make_mat4(node.matrix.data());
    }
    glm::dmat4 matrix(1.0);
    if (node.translation.size() == 3) {
        matrix = glm::translate(matrix, glm::make_vec3(node.translation.data()));
    }
    if (node.rotation.size() == 4) {
        matrix *= glm::mat4_cast(glm::dquat(node.rotation[3], node.rotation[0], node.rotation[1], node.rotation[2]));
    }
    return node.scale.size() == 3 ? glm::scale(matrix, glm::make_vec3(node.scale.data())) : matrix;
}

/// Extensions about light change how a surface shines, and not its shape or colour.
bool isReadOrHarmless(std::string_view extension) {
    constexpr std::array<std::string_view, 19> kKnown{"KHR_materials_pbrSpecularGlossiness",
                                                      "KHR_materials_transmission",
                                                      "KHR_texture_transform",
                                                      "KHR_mesh_quantization",
                                                      "EXT_mesh_gpu_instancing",
                                                      "KHR_lights_punctual",
                                                      "EXT_lights_image_based",
                                                      "KHR_materials_unlit",
                                                      "KHR_materials_anisotropy",
                                                      "KHR_materials_clearcoat",
                                                      "KHR_materials_dispersion",
                                                      "KHR_materials_emissive_strength",
                                                      "KHR_materials_ior",
                                                      "KHR_materials_iridescence",
                                                      "KHR_materials_sheen",
                                                      "KHR_materials_specular",
                                                      "KHR_materials_volume",
                                                      "KHR_materials_variants",
                                                      "KHR_xmp_json_ld"};
    return holds(kKnown, extension);
}

/// tinygltf reads nested values by recursion, with no limit of its own.
void refuseDeepJson(std::string_view bytes) {
    constexpr std::size_t kBinaryHeader = 20;
    const auto checkDepth = [](int depth, nlohmann::json::parse_event_t /*event*/, const nlohmann::json& /*value*/) {
        if (depth > kDeepestNode) {
            throw Error(phrase("Its values are nested more than 200 deep."));
        }
        return false;
    };
    bytes.remove_prefix(bytes.starts_with("glTF") ? std::min(kBinaryHeader, bytes.size()) : 0);
    std::ignore = nlohmann::json::parse(bytes, checkDepth, false);
}

class GltfReader {
public:
    explicit GltfReader(const Companions& companions) : m_companions(companions) {}

    LoadedModel read(std::string_view bytes) {
        parse(std::string(bytes));
        if (!m_file.asset.version.starts_with('2')) {
            throw Error(phrase("It is not glTF 2.0. Export it again in that version."));
        }
        for (const std::string& extension : m_file.extensionsRequired) {
            if (extension.find("compression") != std::string::npos) {
                throw Error(phrase("It is compressed with %1. Export it again without compression.", extension));
            }
            if (!isReadOrHarmless(extension)) {
                throw Error(
                    phrase("It needs the extension %1, which Clearspan does not read. Export it again without that.",
                           extension));
            }
        }
        for (const int node : itemOf(m_file.scenes, std::max(0, m_file.defaultScene)).nodes) {
            addNode(itemOf(m_file.nodes, node), glm::dmat4(1.0), 0);
        }
        LoadedModel loaded = m_builder.finish();
        loaded.missing = m_missing;
        return loaded;
    }

private:
    void parse(const std::string& bytes) {
        tinygltf::TinyGLTF loader;
        loader.SetFsCallbacks(
            {[](const std::string& path, void* self) {
                 return static_cast<GltfReader*>(self)->m_companions(path).has_value();
             },
             [](const std::string& path, void* /*self*/) { return path; },
             [](std::vector<unsigned char>* content, std::string* /*error*/, const std::string& path, void* self) {
                 const Blob file = static_cast<GltfReader*>(self)->m_companions(path).value_or(Blob());
                 content->assign(file.bytes().begin(), file.bytes().end());
                 return true;
             },
             nullptr, this});
        // Pictures are kept as they are in the file, which is far smaller than their pixels.
        loader.SetImageLoader(
            [](tinygltf::Image* /*image*/, int index, std::string* /*error*/, std::string* /*warning*/, int /*width*/,
               int /*height*/, const unsigned char* data, int size, void* self) {
                static_cast<GltfReader*>(self)->m_pictures[index] = Blob(std::string(data, data + size));
                return true;
            },
            this);
        refuseDeepJson(bytes);
        std::string failure;
        std::string warning;
        const auto size = static_cast<unsigned>(bytes.size());
        if (!(bytes.starts_with("glTF")
                  ? loader.LoadBinaryFromMemory(&m_file, &failure, &warning,
                                                reinterpret_cast<const unsigned char*>(bytes.data()), size)
                  : loader.LoadASCIIFromString(&m_file, &failure, &warning, bytes.data(), size, ""))) {
            throw Error(phrase("It is not a valid glTF model (%1).",
                               failure.substr(0, std::min(failure.find('\n'), failure.find("; last read")))));
        }
    }

    /// Components that it does not have are zero, but for a fourth, which is one.
    std::vector<glm::dvec4> valuesOf(int index) const {
        const tinygltf::Accessor& accessor = itemOf(m_file.accessors, index);
        const tinygltf::BufferView& view = itemOf(m_file.bufferViews, accessor.bufferView);
        const std::vector<unsigned char>& data = itemOf(m_file.buffers, view.buffer).data;
        const int stride = accessor.ByteStride(view);
        const int width = tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(accessor.componentType));
        const int components = std::min(4, tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)));
        const auto real = [](std::size_t count) { return static_cast<double>(count); };
        if (accessor.sparse.isSparse || stride <= 0 ||
            real(view.byteOffset) + real(accessor.byteOffset) + (real(accessor.count) - 1.0) * stride +
                    width * components >
                real(data.size())) {
            throw Error(accessor.sparse.isSparse ? phrase("It has sparse data, which Clearspan does not read.")
                                                 : phrase("Its data is cut short."));
        }
        std::vector<glm::dvec4> values(accessor.count, {0.0, 0.0, 0.0, 1.0});
        for (std::size_t i = 0; i < values.size(); ++i) {
            for (int c = 0; c < components; ++c) {
                values[i][c] =
                    componentAt(&data[view.byteOffset + accessor.byteOffset + i * static_cast<std::size_t>(stride) +
                                      static_cast<std::size_t>(c * width)],
                                accessor);
            }
        }
        return values;
    }

    std::optional<Texture> textureOf(const GltfSurface& surface) {
        if (surface.texture < 0) {
            return std::nullopt;
        }
        const int image = itemOf(m_file.textures, surface.texture).source;
        if (sizeOfPicture(m_pictures[image])) {
            return Texture{m_pictures[image]};
        }
        const std::string name = image < 0 ? phrase("a texture") : itemOf(m_file.images, image).uri;
        if (!holds(m_missing, name)) {
            m_missing.push_back(name);
        }
        return std::nullopt;
    }

    void addPrimitive(const tinygltf::Primitive& primitive, const glm::dmat4& matrix) {
        using Values = std::vector<glm::dvec4>;
        if (primitive.mode < TINYGLTF_MODE_TRIANGLES || !primitive.attributes.contains("POSITION")) {
            return;
        }
        const auto attribute = [&](const std::string& name) {
            return primitive.attributes.contains(name) ? valuesOf(primitive.attributes.at(name)) : Values{};
        };
        const bool hasMaterial = primitive.material >= 0;
        const GltfSurface surface =
            hasMaterial ? GltfSurface::of(itemOf(m_file.materials, primitive.material)) : GltfSurface{};
        const std::string name = hasMaterial ? std::to_string(primitive.material) : "";
        Material material = hasMaterial ? surface.tinted(glm::dvec4(1.0)) : Material{};
        material.texture = textureOf(surface);
        m_builder.use(name, material);
        const Values points = attribute("POSITION");
        const Values mapped = attribute("TEXCOORD_" + std::to_string(surface.textureSet));
        // A picture is shown in place of any colour.
        const Values tints = material.texture && !mapped.empty() ? Values{} : attribute("COLOR_0");
        const Values indices = primitive.indices >= 0 ? valuesOf(primitive.indices) : Values{};
        const std::size_t count = primitive.indices >= 0 ? indices.size() : points.size();
        for (std::size_t i = 0; i + 2 < count; i += primitive.mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
            std::array order{primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i, i + 1, i + 2};
            if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1) {
                std::swap(order[0], order[1]);
            }
            std::array<Vec3, 3> corners{};
            std::array<glm::vec2, 3> texturePoints{};
            glm::dvec4 tint(0.0);
            for (std::size_t k = 0; k < 3; ++k) {
                const int index = indices.empty() ? static_cast<int>(order.at(k))
                                                  : static_cast<int>(std::fmin(std::abs(indices[order.at(k)].x), 2e9));
                corners.at(k) = matrix * glm::dvec4(Vec3(itemOf(points, index)), 1.0);
                texturePoints.at(k) = mapped.empty() ? glm::vec2() : surface.onPicture(itemOf(mapped, index));
                tint += tints.empty() ? glm::dvec4() : itemOf(tints, index) / 3.0;
            }
            if (!tints.empty()) {
                m_builder.useColoured(name, surface.tinted(tint));
            }
            m_builder.add(corners, mapped.empty() ? std::nullopt : std::optional(texturePoints));
        }
    }

    /// Where the copies of a node's mesh stand in it. There is one unless it says otherwise.
    std::vector<glm::dmat4> instancesOf(const tinygltf::Node& node) const {
        const auto extension = node.extensions.find("EXT_mesh_gpu_instancing");
        std::vector<glm::dmat4> instances{glm::dmat4(1.0)};
        if (extension == node.extensions.end()) {
            return instances;
        }
        const auto apply = [&](const char* name, const auto& matrixFor) {
            const tinygltf::Value& index = memberOf(memberOf(extension->second, "attributes"), name);
            const std::vector<glm::dvec4> values =
                index.IsInt() ? valuesOf(index.Get<int>()) : std::vector<glm::dvec4>{};
            instances.resize(std::max(instances.size(), values.size()), glm::dmat4(1.0));
            for (std::size_t i = 0; i < values.size(); ++i) {
                instances[i] *= matrixFor(values[i]);
            }
        };
        apply("TRANSLATION", [](glm::dvec4 by) { return glm::translate(glm::dmat4(1.0), Vec3(by)); });
        apply("ROTATION", [](glm::dvec4 by) { return glm::mat4_cast(glm::dquat(by.w, by.x, by.y, by.z)); });
        apply("SCALE", [](glm::dvec4 by) { return glm::scale(glm::dmat4(1.0), Vec3(by)); });
        return instances;
    }

    void addNode(const tinygltf::Node& node, const glm::dmat4& around, int depth) {
        if (depth > kDeepestNode) {
            throw Error(phrase("Its parts are nested too deeply."));
        }
        const glm::dmat4 matrix = around * matrixOf(node);
        const std::vector<glm::dmat4> instances = instancesOf(node);
        m_nodes += instances.size();
        if (m_nodes > kMostNodes) {
            throw Error(phrase("It has more than %1 parts.", kMostNodes));
        }
        for (std::size_t i = 0; node.mesh >= 0 && i < instances.size(); ++i) {
            for (const tinygltf::Primitive& primitive : itemOf(m_file.meshes, node.mesh).primitives) {
                addPrimitive(primitive, matrix * instances[i]);
            }
        }
        for (const int child : node.children) {
            addNode(itemOf(m_file.nodes, child), matrix, depth + 1);
        }
    }

    const Companions& m_companions;
    tinygltf::Model m_file;
    std::map<int, Blob> m_pictures;
    std::vector<std::string> m_missing;
    std::size_t m_nodes = 0;
    ModelBuilder m_builder;
};

}  // namespace

LoadedModel readGltf(std::string_view bytes, const Companions& companions) {
    return GltfReader(companions).read(bytes);
}

}  // namespace clearspan
