// Walks the members of a struct as the compiler sees them, so that a test cannot overlook one that is added later.
#pragma once

#include <type_traits>

namespace clearspan::test {

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wc++26-extensions"
template <class Struct>
void forEachMember(Struct& value, const auto& visit) {
    auto& [... members] = value;
    (visit(members), ...);
}
#pragma clang diagnostic pop

}  // namespace clearspan::test
