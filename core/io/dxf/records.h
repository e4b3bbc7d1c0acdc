// Splits a DXF file, text or binary, into records of tagged values.
#pragma once

#include <span>
#include <string_view>
#include <vector>
#include "core/geometry/vec.h"
#include "core/io/import/report.h"

namespace clearspan::dxf {

struct Tag {
    int code = 0;
    double number = 0.0;
    std::string_view text;  // into the file's bytes, and in its code page
};

/// From one tag with code 0 to the next.
struct Record {
    std::string_view type;
    std::span<const Tag> tags;

    const Tag* find(int code) const;
    double number(int code, double usual = 0.0) const { return find(code) != nullptr ? find(code)->number : usual; }
    unsigned flags(int code) const { return static_cast<unsigned>(std::fmin(std::abs(number(code)), 65535.0)); }
    std::string_view text(int code) const { return find(code) != nullptr ? find(code)->text : ""; }
    /// From the code of its x.
    Vec3 point(int code) const { return {number(code), number(code + 10), number(code + 20)}; }

    /// These three functions take every tag with that code. Each part runs from one of them to the next.
    std::vector<double> numbers(int code) const;
    std::vector<Vec2> points(int code) const;
    std::vector<Record> parts(int code) const;
};

/// Throws an Error that says where the file is malformed. One that breaks off just ends.
std::vector<Tag> readTags(std::string_view bytes, const Report& report);

/// A last record that no other follows may be incomplete, and is left out.
std::vector<Record> recordsOf(const std::vector<Tag>& tags);

}  // namespace clearspan::dxf
