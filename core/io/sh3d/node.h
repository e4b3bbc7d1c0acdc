// A home as a tree, in the words of Home.xml whichever entry it came from.
#pragma once

#include <cstdint>
#include <map>
#include "core/base/error.h"
#include "core/io/import/report.h"
#include "core/model/appearance.h"

namespace clearspan::sh3d {

inline constexpr int kDeepestGroup = 100;

/// A fault that spoils one element, and not the home.
class BadAttribute : public Error {
public:
    using Error::Error;
};

/// Each getter throws a BadAttribute that says where the node is, if an attribute is wrong or has no usual value.
struct Node {
    std::string kind;
    std::int64_t line = 0;  // in Home.xml; zero for what is from the entry Home
    std::map<std::string, std::string, std::less<>> attributes;
    std::vector<Node> children;

    bool has(const char* name) const { return attributes.contains(name); }
    std::string text(const char* name) const { return has(name) ? attributes.find(name)->second : ""; }
    bool flag(const char* name, bool usual) const { return has(name) ? text(name) == "true" : usual; }
    double number(const char* name, std::optional<double> usual = {}, double largest = 1e6) const;
    /// Lengths and points are in metres.
    double length(const char* name, std::optional<double> usual = {}) const;
    Vec2 point(const char* x, const char* y) const;
    std::optional<Colour> colour(const char* name) const;
    /// The first child of that kind; with `role`, the one that has it for its "attribute". Null if there is none.
    const Node* child(const char* ofKind, const char* role = nullptr) const;
};

/// Runs `read`, and reports the element as left out if it has a bad attribute.
void readOrLeaveOut(Report& report, const std::function<void()>& read);

/// "Home.xml, line 12" or "Home", for a node's `line`.
std::string describePlace(std::int64_t line);

/// With `isCut`, the text breaks off and the elements that are whole are kept.
Node readHomeXml(std::string_view xml, bool isCut);
/// Reads a home from the Java serialisation in the entry Home.
Node readSerialisedHome(std::string_view bytes, bool isCut);

}  // namespace clearspan::sh3d
