// Surveys whose true sizes are known.
#pragma once

#include "core/survey/addresses.h"
#include "tests/support/plans.h"

namespace clearspan::test {

/// A plan in millimetres that takes readings by the names of their places, as a table does.
struct Surveyor : Sketch {
    Surveyor() { document.reset(emptyPlan({Unit::Millimetre, 0})); }

    void room(const std::string& name, Vec2 corner, Vec2 size, double thickness = 0.1);
    /// The corners are on its inside faces, clockwise.
    void room(const std::string& name, const Polygon& corners);

    Reading place(const survey::Address& address, Vec2 legs = {}) const;
    /// Each is one undo step, and leaves its remarks in `said`.
    ReadingId read(const survey::Address& address, double metres, Vec2 legs = {});
    /// Pairs of letters with millimetres, such as {"AB", 4000}.
    std::vector<ReadingId> read(const std::string& room, const std::vector<std::pair<std::string, double>>& readings);
    void change(const std::function<void(Transaction&)>& how);

    double measure(const survey::Address& address) const { return place(address).present(); }
    Vec2 corner(const std::string& room, const std::string& letter) const;
    /// In degrees, at each corner from A.
    std::vector<double> angles(const std::string& room) const;
    double area(const std::string& room) const;
    /// Of every reading, oldest first.
    std::vector<std::string> statuses() const;

    std::string said;
};

/// The example survey: four crooked rooms with a chimney breast, and one reading that is wrong.
Surveyor exampleFlat();

struct TrueReading {
    survey::Address address;
    double metres = 0.0;
};

/// Rows of crooked rooms, and a square sketch of them whose sizes are up to a tenth out.
struct CrookedHouse {
    Plan sketch;
    /// Fifteen for each room: its sides, its diagonals, both jambs of its door from each corner, and its height.
    std::vector<TrueReading> readings;
    /// Each room's corners from A, by its name.
    std::map<std::string, Polygon> rooms;
};

CrookedHouse crookedHouse(unsigned seed, int columns, int rows);

/// Normally distributed, and the same with any standard library.
double noiseOf(Random& random, double deviation);

/// The readings at their places in the plan as it is.
std::vector<Reading> placed(const Document& document, const std::vector<TrueReading>& readings);

}  // namespace clearspan::test
