// Random numbers that are the same on every computer.
#pragma once

#include <random>
#include "core/carry/pose.h"

namespace clearspan::carrying {

/// The standard's distributions may differ from one library to the next. Its engine may not.
class Dice {
public:
    explicit Dice(unsigned seed) : m_engine(seed) {}

    double share() { return static_cast<double>(m_engine()) / 4294967296.0; }
    bool chance(double odds) { return share() < odds; }
    double upTo(double size) { return size * (2.0 * share() - 1.0); }
    std::size_t below(std::size_t count) { return m_engine() % count; }
    Vec3 vectorUpTo(double size) { return Vec3{upTo(size), upTo(size), upTo(size)}; }

private:
    std::mt19937 m_engine;
};

}  // namespace clearspan::carrying
