#include "core/derive/catalogue.h"

#include <algorithm>
#include <cctype>

#include <nlohmann/json.hpp>

#include "core/base/phrase.h"
#include "core/derive/fitting_shape.h"
#include "core/derive/palette.h"
#include "core/derive/stair_shape.h"
#include "core/units/units.h"
#include "pieces_json.h"
#include "shapes_json.h"

namespace clearspan {
namespace {

using nlohmann::json;

const json& catalogue() {
    static const json shapes = json::parse(kShapesJson);
    return shapes;
}

Colour colourOf(const json& hex) {
    return {static_cast<std::uint32_t>(std::stoul(hex.get<std::string>().substr(1), nullptr, 16))};
}

/// A number is a fraction of the size. A string is millimetres in from the near (+) or far (-) side, or beyond (>)
/// that.
double coordinate(const json& value, double size) {
    if (value.is_number()) {
        return value.get<double>() * size;
    }
    const auto& text = value.get_ref<const std::string&>();
    if (text[0] == '>') {
        return size + std::stoi(text.substr(1)) / 1000.0;
    }
    const int millimetres = std::stoi(text);
    const double metres = std::min(std::abs(millimetres) / 1000.0, size * 0.45);
    return millimetres < 0 ? size - metres : metres;
}

Interval extent(const json& part, const char* axis, double size) {
    return part.contains(axis) ? Interval{coordinate(part[axis][0], size), coordinate(part[axis][1], size)}
                               : Interval{0.0, size};
}

void addMirrored(std::vector<ShapePart>& parts, Interval ShapePart::*axis, double size) {
    for (std::size_t i = parts.size(); i-- > 0;) {
        ShapePart copy = parts[i];
        copy.*axis = {size - (copy.*axis).to, size - (copy.*axis).from};
        parts.push_back(copy);
    }
}

/// Cuts each part into equal bays of about `rule.pitch` or at most `rule.most`, and keeps the bays or the dividers.
std::vector<ShapePart> divided(const std::vector<ShapePart>& parts, const json& rule) {
    const auto axis = rule["axis"] == "x" ? &ShapePart::x : &ShapePart::y;
    const double gap = rule["gap"].get<double>() / 1000.0;
    std::vector<ShapePart> result;
    for (ShapePart part : parts) {
        const Interval whole = part.*axis;
        const double millimetres = whole.length() * 1000.0;
        const int bays =
            static_cast<int>(std::clamp(rule.contains("most") ? std::ceil(millimetres / rule["most"].get<double>())
                                                              : std::round(millimetres / rule["pitch"].get<double>()),
                                        1.0, 40.0));
        const double pitch = (whole.length() + gap) / bays;
        for (int i = 0; i < bays; ++i) {
            const double start = whole.from + pitch * i;
            const bool dividers = rule.value("dividers", false);
            part.*axis = dividers ? Interval{start - gap, start} : Interval{start, start + pitch - gap};
            if (!dividers || i > 0) {
                result.push_back(part);
            }
        }
    }
    return result;
}

template <class Value, std::size_t Size>
Value choiceIn(const json& object, const char* key, const std::array<const char*, Size>& names) {
    return static_cast<Value>(std::ranges::find(names, object.value(key, std::string())) - names.begin());
}

/// The copies of one entry of a shape's parts, for a box of that size.
std::vector<ShapePart> partsFrom(const json& part, Vec3 size, Colour main) {
    std::vector<ShapePart> parts{{.x = extent(part, "x", size.x),
                                  .y = extent(part, "y", size.y),
                                  .z = extent(part, "z", size.z),
                                  .colour = part.contains("colour") ? colourOf(part["colour"]) : main,
                                  .round = part.value("round", false),
                                  .opens = choiceIn<Opens>(part, "opens", std::array{"", "door", "drawer", "flap"})}};
    const std::string mirror = part.value("mirror", "");
    if (mirror.find('x') != std::string::npos) {
        addMirrored(parts, &ShapePart::x, size.x);
    }
    if (mirror.find('z') != std::string::npos) {
        addMirrored(parts, &ShapePart::z, size.z);
    }
    if (part.contains("divide")) {
        parts = divided(parts, part["divide"]);
    }
    // Doors hang in pairs, and one that is left over is hinged at the outside.
    for (std::size_t i = 0; i < parts.size(); ++i) {
        const bool isOnRight = i % 2 == 1 || (i > 0 && i + 1 == parts.size()) || part.value("hinge", "") == "right";
        parts[i].hinge = isOnRight ? End::Finish : End::Start;
    }
    if (part.contains("handle")) {
        append(parts, mapped<ShapePart>(parts, [&](const ShapePart& front) {
                   return handleOn(front, part["handle"] == "high", size.z);
               }));
    }
    return parts;
}

/// A unit is drawn as it is on its own, and then given the plinth and the worktop of its run.
std::vector<ShapePart> partsInRun(const json& part, const Box& unit, Colour main) {
    const Fitting& fitting = unit.fitting.value();
    const UnitKind kind = traitsOf(unit).unit;
    const std::string is = part.value("is", "");
    if (is == "top") {
        return {};
    }
    const double lift = kind == UnitKind::Base || kind == UnitKind::Tall ? fitting.plinth - kUsualPlinth : 0.0;
    const double height = unit.size.y - lift + (kind == UnitKind::Base ? kOwnTop : 0.0);
    std::vector<ShapePart> parts = partsFrom(part, {unit.size.x, height, unit.size.z}, main);
    const double rise = is == "inset" ? fitting.worktop - kOwnTop : 0.0;
    for (ShapePart& each : parts) {
        each.y.from += each.y.from == 0.0 ? 0.0 : lift + (each.y.from < height - kFlush ? 0.0 : rise);
        each.y.to += lift + rise;
        each.z.to -= is == "plinth" ? kPlinthBoard : 0.0;
    }
    return parts;
}

/// Lower-case words between spaces; "eTeks#cornerSofa2" gives " e teks corner sofa ".
std::string spacedWords(std::string_view name) {
    std::string words = " ";
    for (std::size_t i = 0; i < name.size(); ++i) {
        const auto c = static_cast<unsigned char>(name[i]);
        const bool newWord =
            std::isupper(c) != 0 && i > 0 && std::islower(static_cast<unsigned char>(name[i - 1])) != 0;
        if ((std::isalpha(c) == 0 || newWord) && words.back() != ' ') {
            words += ' ';
        }
        if (std::isalpha(c) != 0) {
            words += static_cast<char>(std::tolower(c));
        }
    }
    return words + ' ';
}

}  // namespace

bool isKnownShape(const std::string& shape) { return holds(kStairShapes, shape) || catalogue().contains(shape); }

std::vector<ShapePart> partsOf(const Box& box) {
    if (box.shape == kGroupShape) {
        return {};
    }
    if (box.isCutToSuit()) {
        return partsCutToSuit(box);
    }
    const auto shape = catalogue().find(box.shape);
    if (shape == catalogue().end()) {
        return {{{0.0, box.size.x}, {0.0, box.size.y}, {0.0, box.size.z}, box.colour.value_or(palette::kBlock)}};
    }
    const Colour main = box.colour.value_or(colourOf((*shape)["colour"]));
    std::vector<ShapePart> all;
    for (const json& part : (*shape)["parts"]) {
        const std::vector<ShapePart> parts =
            box.fitting ? partsInRun(part, box, main) : partsFrom(part, box.size, main);
        std::ranges::copy_if(parts, std::back_inserter(all), [](const ShapePart& p) {
            return std::min({p.x.length(), p.y.length(), p.z.length()}) > kHair;
        });
    }
    for (ShapePart& part : all) {
        part.x = box.mirrored ? Interval{box.size.x - part.x.to, box.size.x - part.x.from} : part.x;
        part.hinge = box.mirrored ? opposite(part.hinge) : part.hinge;
    }
    return all;
}

const ShapeTraits& traitsOf(const Box& box) {
    static const std::map<std::string, ShapeTraits> all = [] {
        std::map<std::string, ShapeTraits> traits{{"", {}}};
        for (const auto& [name, shape] : catalogue().items()) {
            traits[name] = {
                choiceIn<UnitKind>(shape, "unit", std::array{"", "base", "under", "tall", "free", "hung", "hood"}),
                choiceIn<CornerKind>(shape, "corner", std::array{"", "l", "blind"}),
                choiceIn<ServiceHost>(shape, "service", std::array{"", "wall", "ceiling"}), shape.value("arm", 1.0),
                shape.value("code", "")};
        }
        return traits;
    }();
    const auto found = all.find(box.shape);
    return found != all.end() && box.use == BoxUse::Furniture && !box.repeater ? found->second : all.at("");
}

Polygon worktopHoleFor(const Box& box) {
    const auto shape = catalogue().find(box.shape);
    if (shape == catalogue().end() || !shape->contains("cutOut")) {
        return {};
    }
    const Interval x = extent((*shape)["cutOut"], "x", box.size.x);
    const Interval z = extent((*shape)["cutOut"], "z", box.size.z);
    return rectangle({x.middle(), z.middle()}, {1.0, 0.0}, x.length(), z.length());
}

std::string shapeForName(std::string_view name) {
    const std::string words = spacedWords(name);
    std::string best;
    // English names end on their noun: a table lamp is a lamp. Then the longer keyword wins.
    std::pair<std::size_t, std::size_t> bestRank;
    for (const auto& shape : catalogue().items()) {
        for (const json& keyword : shape.value()["keywords"]) {
            const std::string spaced = " " + keyword.get<std::string>() + " ";
            const std::size_t at = words.rfind(spaced);
            if (at != std::string::npos && std::pair(at + spaced.size(), spaced.size()) > bestRank) {
                bestRank = {at + spaced.size(), spaced.size()};
                best = shape.key();
            }
        }
    }
    return best;
}

const std::vector<Piece>& cataloguePieces() {
    static const std::vector<Piece> pieces = [] {
        std::vector<Piece> all;
        for (const json& piece : json::parse(kPiecesJson)) {
            const std::array<double, 3> size = piece["size"];
            const bool isInInches = piece.value("inches", false);
            const double unit = isInInches ? kInch : 0.001;
            all.push_back(
                {{.name = piece["name"],
                  .position = kUp * withoutNoise(piece.value("above", 0.0) * unit),
                  .size = withoutNoise(Vec3(size[0], size[1], size[2]) * unit),
                  .shape = piece.value("shape", ""),
                  .colour = piece.contains("colour") ? std::optional(colourOf(piece["colour"])) : std::nullopt},
                 piece["category"],
                 piece.value("also", ""),
                 isInInches});
        }
        return all;
    }();
    return pieces;
}

const Piece* stockPieceOf(const Box& box) {
    const auto stock = std::ranges::find_if(cataloguePieces(), [&](const Piece& piece) {
        // A unit is known by its name alone, since plans hold units of several shapes under one.
        return (piece.box.shape == box.shape || (traitsOf(piece.box).unit != UnitKind::None && !box.shape.empty())) &&
               (piece.box.name == box.name || translated(piece.box.name) == box.name);
    });
    return stock != cataloguePieces().end() ? &*stock : nullptr;
}

std::string memberTitle(BoxUse use) {
    constexpr std::array kTitles{term("Column"), term("Chimney breast"), term("Pipe boxing"), term("Beam")};
    return translated(entryFor(kTitles, static_cast<int>(use) - static_cast<int>(BoxUse::Column)));
}

std::string pieceTitle(const Box& box) {
    if (box.name.empty()) {
        return isMember(box.use)   ? memberTitle(box.use)
               : box.isCutToSuit() ? titleOf(box.fitting.value().role)
                                   : phrase("Box");
    }
    const Piece* stock = stockPieceOf(box);
    if (stock == nullptr) {
        return box.name;
    }
    // A unit is named after its width, which must stay true when it is resized.
    const auto widthOf = [&](const Box& each) { return sizeInName(each.size.x, stock->isInInches); };
    std::string title = translated(stock->box.name);
    if (const std::size_t at = title.find(widthOf(stock->box)); at != std::string::npos) {
        title.replace(at, widthOf(stock->box).size(), widthOf(box));
    }
    return title;
}

}  // namespace clearspan
