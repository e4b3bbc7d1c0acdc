#include "core/io/gltf/gltf_material.h"

#include <tiny_gltf.h>
#include <algorithm>
#include "core/io/models/model_file.h"

namespace clearspan {

namespace {

/// Clear glass must still be seen.
constexpr double kClearest = 0.3;

const tinygltf::Value& extensionIn(const tinygltf::ExtensionMap& extensions, const char* name) {
    static const tinygltf::Value kNone;
    return extensions.contains(name) ? extensions.at(name) : kNone;
}

double numberIn(const tinygltf::Value& value, double usual) {
    return value.IsNumber() ? value.GetNumberAsDouble() : usual;
}

int indexIn(const tinygltf::Value& value, int usual) { return value.IsInt() ? value.Get<int>() : usual; }

template <class Vector>
Vector vectorIn(const tinygltf::Value& array, Vector usual) {
    for (int i = 0; i < Vector::length() && static_cast<std::size_t>(i) < array.ArrayLen(); ++i) {
        usual[i] = numberIn(array.Get(i), usual[i]);
    }
    return usual;
}

double toSrgb(double linear) {
    return linear <= 0.0031308 ? 12.92 * linear : 1.055 * std::pow(linear, 1.0 / 2.4) - 0.055;
}

}  // namespace

const tinygltf::Value& memberOf(const tinygltf::Value& object, const char* name) {
    static const tinygltf::Value kNone;
    return object.Has(name) ? object.Get(name) : kNone;
}

GltfSurface GltfSurface::of(const tinygltf::Material& material) {
    const tinygltf::PbrMetallicRoughness& base = material.pbrMetallicRoughness;
    GltfSurface surface{
        .blends = material.alphaMode == "BLEND",
        .transmission = numberIn(
            memberOf(extensionIn(material.extensions, "KHR_materials_transmission"), "transmissionFactor"), 0.0),
        .texture = base.baseColorTexture.index,
        .textureSet = base.baseColorTexture.texCoord};
    for (std::size_t i = 0; i < std::min<std::size_t>(4, base.baseColorFactor.size()); ++i) {
        surface.factor[static_cast<int>(i)] = base.baseColorFactor[i];
    }
    const char* const transformName = "KHR_texture_transform";
    const tinygltf::Value* transform = &extensionIn(base.baseColorTexture.extensions, transformName);
    if (const tinygltf::Value& glossy = extensionIn(material.extensions, "KHR_materials_pbrSpecularGlossiness");
        glossy.IsObject()) {
        const tinygltf::Value& texture = memberOf(glossy, "diffuseTexture");
        surface.factor = vectorIn(memberOf(glossy, "diffuseFactor"), glm::dvec4(1.0));
        surface.texture = indexIn(memberOf(texture, "index"), -1);
        surface.textureSet = indexIn(memberOf(texture, "texCoord"), 0);
        transform = &memberOf(memberOf(texture, "extensions"), transformName);
    }
    surface.textureSet = indexIn(memberOf(*transform, "texCoord"), surface.textureSet);
    surface.textureOffset = vectorIn(memberOf(*transform, "offset"), Vec2(0.0));
    surface.textureScale = vectorIn(memberOf(*transform, "scale"), Vec2(1.0));
    surface.textureTurn = numberIn(memberOf(*transform, "rotation"), 0.0);
    return surface;
}

Material GltfSurface::tinted(glm::dvec4 tint) const {
    const glm::dvec4 linear = factor * tint;
    const auto share = [](double value) { return std::fmin(std::fmax(value, 0.0), 1.0); };
    const double opacity = (blends ? share(linear.w) : 1.0) * (1.0 - (1.0 - kClearest) * share(transmission));
    return {colourOf({toSrgb(linear.x), toSrgb(linear.y), toSrgb(linear.z)}), std::round(opacity * 1e6) / 1e6};
}

glm::vec2 GltfSurface::onPicture(Vec2 point) const {
    const Vec2 moved = textureOffset + rotated(point * textureScale, -textureTurn);
    // glTF counts from the picture's top.
    return {moved.x, 1.0 - moved.y};
}

}  // namespace clearspan
