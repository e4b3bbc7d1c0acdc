// Text on the plan.
#pragma once

#include "core/base/error.h"
#include "core/model/kinds/level.h"

namespace clearspan {

struct Note {
    LevelId level;
    Vec2 point{};  // of its middle
    std::string text;
    /// From its middle to what it points at. Zero for a note with no leader.
    Vec2 leader{};

    bool operator==(const Note&) const = default;

    static constexpr const char* kList = "notes";
    static constexpr Grouping kGrouping = Grouping::MovedAndCopied;
    static constexpr const char* kNoun = term("note");
    static constexpr const char* kExplanation = "";
    std::string title() const { return text; }
    Polygon outline() const { return {point}; }
    void rename(const std::string& to) {
        if (to.empty()) {
            throw Error(phrase("A note needs some text."));
        }
        text = to;
    }
    static void references(auto& note, const auto& visit) { visit(note.level, Link::Owner); }
    void transform(const Transform& by) {
        point = by.point(point);
        leader = withoutNoise(by.direction(leader));
    }
    void fields(auto& file) {
        file.required("level", level);
        file.required("at", point, kAnywhere);
        file.required("text", text);
        file.optional("leader", leader, Vec2(0.0), kNearby);
    }
};
using NoteId = Id<Note>;

}  // namespace clearspan
