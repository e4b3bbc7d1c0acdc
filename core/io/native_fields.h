// The fields of each element in a .clearspan file, listed once for both reading and writing.
#pragma once

#include <span>

#include <bit>
#include "core/derive/framing.h"
#include "core/derive/stair_shape.h"
#include "core/geometry/polygon.h"
#include "core/model/elements.h"

namespace clearspan::native {

/// The values that a number may take.
struct Range {
    double least;
    double most;
};

inline constexpr Range kAnywhere{-1e6, 1e6};
inline constexpr Range kNearby{-1e4, 1e4};
inline constexpr Range kSize{1e-6, 1e4};
inline constexpr Range kSizeOrZero{0.0, 1e4};

// The arrays of a model are written as they lie in memory.
static_assert(std::endian::native == std::endian::little);

using Names = std::span<const char* const>;
inline constexpr std::array<const char*, 2> kEndNames{"start", "finish"};
inline constexpr std::array<const char*, 2> kSideNames{"left", "right"};
inline constexpr std::array<const char*, 3> kFinishNames{"plain", "boards", "tiles"};
inline constexpr std::array<const char*, 3> kUseNames{"furniture", "structure", "roof"};

// `required` fields are always written. `optional` ones are left out when they have the given value.

// `pooled` ones are the index of a picture or a model, which the file holds once.

void fields(auto& file, Texture& texture) {
    file.pooled("picture", texture.image);
    file.optional("size", texture.size, Vec2(0.0), kSizeOrZero);
    file.optional("angle", texture.angle, 0.0, kAnywhere);
}

void fields(auto& file, Material& material) {
    file.required("colour", material.colour);
    file.optional("opacity", material.opacity, 1.0, Range{0.0, 1.0});
    file.nested("texture", material.texture);
}

void fields(auto& file, ModelPart& part) {
    file.required("points", part.points);
    file.optional("texturePoints", part.texturePoints, std::vector<glm::vec2>());
    file.required("triangles", part.corners);
}

void fields(auto& file, Appearance& appearance) {
    file.pooled("model", appearance.model);
    file.list("materials", appearance.materials);
}

void fields(auto& file, OpeningModel& model) {
    fields(file, model.appearance);
    file.required("from", model.from, kNearby);
    file.required("to", model.to, kNearby);
}

void fields(auto& file, Level& level) {
    file.required("name", level.name);
    file.required("elevation", level.elevation, kNearby);
    file.required("height", level.height, kSize);
    file.required("floorThickness", level.floorThickness, kSize);
}

void fields(auto& file, Joint& joint) { file.required("at", joint.position, kAnywhere); }

void fields(auto& file, Framing& framing) {
    file.required("stud", framing.stud, Range{0.01, 1e4});
    file.required("spacing", framing.spacing, Range{0.02, 1e4});
    file.required("lining", framing.lining, kSizeOrZero);
}

void fields(auto& file, Wall& wall) {
    file.required("level", wall.level);
    file.required("start", wall.start.joint);
    file.required("finish", wall.finish.joint);
    file.required("thickness", wall.thickness, kSize);
    file.required("height", wall.start.height, kSizeOrZero);
    file.optional("finishHeight", wall.finish.height, wall.start.height, kSizeOrZero);
    file.optional("base", wall.base, 0.0, kSizeOrZero);
    file.optional("bulge", wall.bulge, 0.0, Range{-100.0, 100.0});
    file.optional("startOffset", wall.start.offset, Vec2(0.0), kNearby);
    file.optional("finishOffset", wall.finish.offset, Vec2(0.0), kNearby);
    file.optional("leftColour", wall.leftColour, std::optional<Colour>());
    file.optional("rightColour", wall.rightColour, std::optional<Colour>());
    file.nested("framing", wall.framing);
    file.nested("leftTexture", wall.leftTexture);
    file.nested("rightTexture", wall.rightTexture);
}

void fields(auto& file, Opening& opening) {
    file.required("wall", opening.wall);
    file.required("kind", opening.kind, Names(kOpeningKindNames));
    file.optional("mark", opening.mark, std::string());
    file.optional("name", opening.name, std::string());
    file.required("position", opening.position, kNearby);
    file.required("width", opening.width, kSize);
    file.required("height", opening.height, kSize);
    file.optional("sill", opening.sill, 0.0, kNearby);
    file.optional("hinge", opening.hinge, End::Start, Names(kEndNames));
    file.optional("swing", opening.swing, Side::Left, Names(kSideNames));
    file.nested("appearance", opening.model);
}

void fields(auto& file, Repeater& repeater) {
    file.required("template", repeater.item);
    file.optional("style", repeater.style, RepeatStyle::Row, Names(kRepeatStyleNames));
    file.required("axis", repeater.axis, Names(kAxisNames));
    file.required("spacing", repeater.spacing, kSize);
    file.optional("count", repeater.count, 0U, Range{0.0, kMostRepeats});
    file.optional("bookend", repeater.bookend, false);
}

void fields(auto& file, Flights& flights) {
    file.required("width", flights.width, kSize);
    file.required("steps", flights.steps, Range{1.0, kMostSteps});
}

void fields(auto& file, Box& box) {
    file.required("level", box.level);
    file.optional("parent", box.parent, BoxId());
    file.optional("name", box.name, std::string());
    file.required("position", box.position, kAnywhere);
    file.required("size", box.size, kSize);
    file.optional("angle", box.angle, 0.0, kAnywhere);
    file.optional("tilt", box.tilt, 0.0, kAnywhere);
    file.optional("roll", box.roll, 0.0, kAnywhere);
    file.optional("shape", box.shape, std::string());
    file.optional("colour", box.colour, std::optional<Colour>());
    file.nested("repeat", box.repeater);
    file.optional("mirrored", box.mirrored, false);
    file.nested("flights", box.flights);
    file.nested("appearance", box.appearance);
    file.optional("use", box.use, BoxUse::Furniture, Names(kUseNames));
}

void fields(auto& file, Separator& separator) {
    file.required("level", separator.level);
    file.required("from", separator.from, kAnywhere);
    file.required("to", separator.to, kAnywhere);
}

void fields(auto& file, RoomTag& tag) {
    file.required("level", tag.level);
    file.required("at", tag.point, kAnywhere);
    file.optional("mark", tag.mark, std::string());
    file.optional("name", tag.name, std::string());
    file.optional("finish", tag.finish, FloorFinish::Boards, Names(kFinishNames));
    file.optional("floorColour", tag.floorColour, std::optional<Colour>());
    file.optional("floor", tag.hasFloor, true);
    file.optional("ceiling", tag.hasCeiling, true);
    file.optional("ceilingHeight", tag.ceilingHeight, std::optional<double>(), kSize);
    file.nested("floorTexture", tag.floorTexture);
    file.optional("ceilingColour", tag.ceilingColour, std::optional<Colour>());
    file.nested("ceilingTexture", tag.ceilingTexture);
}

void fields(auto& file, LastMarks& last) {
    constexpr Range kNumber{0.0, 2e9};
    file.optional("room", last.room, 0U, kNumber);
    for (std::size_t kind = 0; kind < last.opening.size(); ++kind) {
        file.optional(kOpeningKindNames.at(kind), last.opening.at(kind), 0U, kNumber);
    }
}

void fields(auto& file, Measurement& measurement) {
    file.required("level", measurement.level);
    file.required("from", measurement.from.point, kAnywhere);
    file.required("to", measurement.to.point, kAnywhere);
    file.optional("axis", measurement.locks.axis, std::optional<Vec2>(), Range{-1.000001, 1.000001});
    file.optional("levelled", measurement.locks.level, false);
    file.optional("upright", measurement.locks.upright, false);
    file.optional("offset", measurement.offset, 0.0, kNearby);
}

void fields(auto& file, Note& note) {
    file.required("level", note.level);
    file.required("at", note.point, kAnywhere);
    file.required("text", note.text);
}

void fields(auto& file, Lock& lock) {
    file.required("level", lock.level);
    file.optional("element", lock.element, 0U, Range{0.0, 2e9});
    file.required("at", lock.point, kAnywhere);
    file.optional("side", lock.side, Side::Left, Names(kSideNames));
    file.required("dimension", lock.dimension);
    file.required("value", lock.value, kAnywhere);
}

void fields(auto& file, Asset& asset) {
    file.optional("name", asset.name, std::string());
    file.required("data", asset.data);
}

void fields(auto& file, Tracing& tracing) {
    file.required("level", tracing.level);
    file.required("image", tracing.image);
    file.required("corner", tracing.corner, kAnywhere);
    file.required("width", tracing.width, kSize);
    file.optional("angle", tracing.angle, 0.0, kAnywhere);
    file.required("opacity", tracing.opacity, Range{0.0, 1.0});
}

void fields(auto& file, Caption& caption) {
    file.required("at", caption.point, kAnywhere);
    file.required("text", caption.text);
    file.required("height", caption.height, kSize);
    file.optional("angle", caption.angle, 0.0, kAnywhere);
}

void fields(auto& file, Linework& linework) {
    file.required("level", linework.level);
    file.optional("shown", linework.shown, true);
    file.required("strokes", linework.strokes, kAnywhere);
    file.list("captions", linework.captions);
}

/// Calls `visit(key, Element{})` for each list in the file, with those that others refer to first.
void forEachList(auto visit) {
    visit("levels", Level{});
    visit("joints", Joint{});
    visit("walls", Wall{});
    visit("openings", Opening{});
    visit("boxes", Box{});
    visit("separators", Separator{});
    visit("rooms", RoomTag{});
    visit("measurements", Measurement{});
    visit("notes", Note{});
    visit("locks", Lock{});
    visit("assets", Asset{});
    visit("tracings", Tracing{});
    visit("linework", Linework{});
}

}  // namespace clearspan::native
