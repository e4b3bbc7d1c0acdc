#include "tests/support/drawings.h"

#include <QByteArray>
#include <algorithm>
#include "core/geometry/bounds.h"

namespace clearspan::test {

std::string tags(const std::string& barred) {
    std::string text = barred + "\n";
    std::ranges::replace(text, '|', '\n');
    return text;
}

std::string tagsOf(int code, Vec2 point) {
    const auto digits = [](double number) { return QByteArray::number(number, 'g', 17).toStdString(); };
    return tags(std::to_string(code) + "|" + digits(point.x) + "|" + std::to_string(code + 10) + "|" + digits(point.y));
}

std::string dxfLine(Vec2 from, Vec2 to, const std::string& layer) {
    return tags("0|LINE|8|" + layer) + tagsOf(10, from) + tagsOf(11, to);
}

std::string dxfRing(const Polygon& ring, const std::string& layer) {
    std::string text;
    for (std::size_t i = 0; i < ring.size(); ++i) {
        text += dxfLine(ring[i], ring[(i + 1) % ring.size()], layer);
    }
    return text;
}

std::string dxfBox(Vec2 low, Vec2 high, const std::string& layer) {
    return dxfRing({low, {high.x, low.y}, high, {low.x, high.y}}, layer);
}

std::string dxfRoom(double unitsPerMetre, const std::string& layer) {
    return dxfBox({}, Vec2(4.0, 3.0) * unitsPerMetre, layer) +
           dxfBox(Vec2(-0.2) * unitsPerMetre, Vec2(4.2, 3.2) * unitsPerMetre, layer);
}

std::string dxfFile(const std::string& entities, const std::string& blocks, const std::string& header) {
    const auto section = [](const std::string& name, const std::string& content) {
        return tags("0|SECTION|2|" + name) + content + tags("0|ENDSEC");
    };
    return section("HEADER", header) + section("BLOCKS", blocks) + section("ENTITIES", entities) + tags("0|EOF");
}

std::string objBlock(Vec3 low, Vec3 high, const std::string& material) {
    std::string text = "usemtl " + material + "\n";
    for (int i = 0; i < 8; ++i) {
        const Vec3 corner = Bounds{low, high}.corner(i);
        text +=
            "v " + std::to_string(corner.x) + " " + std::to_string(corner.y) + " " + std::to_string(corner.z) + "\n";
    }
    return text + "f -8 -6 -5 -7\nf -4 -3 -1 -2\nf -8 -7 -3 -4\nf -6 -2 -1 -5\nf -8 -4 -2 -6\nf -7 -5 -1 -3\n";
}

std::string twoPixelPng() {
    return QByteArray::fromBase64(
               "iVBORw0KGgoAAAANSUhEUgAAAAIAAAABCAIAAAB7QOjdAAAADUlEQVR4nGP4zwAE/wEHAAH/4iOeWQAAAABJRU5ErkJggg==")
        .toStdString();
}

}  // namespace clearspan::test
