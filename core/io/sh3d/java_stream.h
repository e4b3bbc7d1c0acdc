// Reads Java's object serialisation as plain data. No class is loaded and nothing is run.
#pragma once

#include <deque>
#include <map>
#include <string>
#include <vector>

namespace clearspan::java {

/// An object, an array, a string or a primitive. Null is a null pointer.
struct Value {
    std::string type;  // the class's name without its package; empty for a string or a primitive
    /// A string in UTF-8, a number in its shortest decimals, or "true" or "false".
    std::string text;
    std::map<std::string, const Value*, std::less<>> fields;  // of all its classes
    /// An array's items, or the objects that a class wrote besides its fields.
    std::vector<const Value*> items;
    bool isWhole = true;  // false if the stream breaks off in it

    const Value* operator[](const char* field) const {
        const auto found = fields.find(field);
        return found != fields.end() ? found->second : nullptr;
    }
};

/// The outermost object, and everything in it.
struct Graph {
    std::deque<Value> values;
    const Value* root = nullptr;
};

/// Throws an Error if the stream is malformed. One that breaks off gives values that are not whole.
Graph readStream(std::string_view bytes);

}  // namespace clearspan::java
