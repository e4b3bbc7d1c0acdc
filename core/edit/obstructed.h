// A refusal that can point at its cause.
#pragma once

#include "core/base/error.h"
#include "core/query/subject.h"

namespace clearspan {

class Obstructed : public Error {
public:
    Obstructed(const std::string& sentence, const Subject& obstacle) : Error(sentence), m_obstacle(obstacle) {}
    template <class Kind>
    Obstructed(const std::string& sentence, Id<Kind> obstacle)
        : Obstructed(sentence, Subject{kKindOf<Kind>, obstacle.value}) {}

    /// It may be something that the refused edit made, which is then gone again.
    const Subject& obstacle() const { return m_obstacle; }

private:
    Subject m_obstacle;
};

/// Empty for a refusal that points at nothing.
inline std::optional<Subject> obstacleOf(const Error& refusal) {
    const auto* obstructed = dynamic_cast<const Obstructed*>(&refusal);
    return obstructed != nullptr ? std::optional(obstructed->obstacle()) : std::nullopt;
}

}  // namespace clearspan
