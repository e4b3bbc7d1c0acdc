// What every kind of element must say about itself. Copying, deleting, groups and files work from these alone.
#pragma once

#include <array>
#include <concepts>
#include <cstdint>
#include <span>
#include <string>

#include "core/base/phrase.h"
#include "core/geometry/polygon.h"
#include "core/geometry/transform.h"

namespace clearspan {

/// Names one element for as long as it exists. All kinds share one series; zero is none.
template <class Element>
struct Id {
    std::uint32_t value = 0;

    explicit operator bool() const { return value != 0; }
    bool operator==(const Id&) const = default;
    std::strong_ordering operator<=>(const Id& other) const { return value <=> other.value; }
};

/// What a reference to another element means.
enum class Link {
    Owner,   // the element is copied and removed with that one
    Shared,  // that one is copied with the element, and removed with the last element that uses it
    Plain,   // the reference only follows a copy
};

/// How a kind takes part in a Group.
enum class Grouping {
    Never,
    WithOthers,  // as something that a member owns or shares
    Moved,
    MovedAndCopied,
};

/// The values that a number in a file may take.
struct Range {
    double least;
    double most;
};
inline constexpr Range kAnywhere{-1e6, 1e6};
inline constexpr Range kNearby{-1e4, 1e4};
inline constexpr Range kSize{1e-6, 1e4};
inline constexpr Range kSizeOrZero{0.0, 1e4};
/// The words that stand for an enum's values in a file.
using Names = std::span<const char* const>;

/// Stands in for the reader, the writer or the visitor in the concepts below, which only ask what is declared.
struct AnyVisitor;

/// `kList` is the key of the kind's list in a file.
/// `references` calls `visit(id, link)` with each id that the element holds.
/// `fields` lists what a file holds, once for both reading and writing. A `required` field is always written. An
/// `optional` one is left out when it has the given value. A `pooled` one is a picture or a model, which is held once.
template <class Kind>
concept Stored = std::regular<Kind> && requires {
    std::string(Kind::kList);
    Grouping(Kind::kGrouping);
    &Kind::template references<Kind, AnyVisitor>;
    &Kind::template fields<AnyVisitor>;
} &&(Kind::kGrouping == Grouping::Never || requires(Kind element) { element.transform(Transform()); });

/// A kind that can be selected and has no solids. Its outline is enough to place and pick it.
template <class Kind>
concept Flat = requires(const Kind element) {
    std::string(Kind::kNoun) + Kind::kExplanation + element.title();
    Polygon(element.outline());
};

/// A kind that stands at one point of the plan, and goes along with the room that it is in.
template <class Kind>
concept Pinned = std::same_as<decltype(Kind::point), Vec2>;

/// A flat kind that is shown as its title. Any other flat kind needs a figure on the plan.
template <class Kind>
concept Label = Flat<Kind> && Pinned<Kind>;

template <class Kind>
concept Renamable = requires(Kind element) {
    element.rename(std::string());
};

}  // namespace clearspan
