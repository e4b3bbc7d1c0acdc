// The quantities as tables: by room, in total, and between two proposals.
#include "core/sheets/quantities.h"

namespace clearspan {
namespace {

/// Less would not show.
constexpr double kLeastDifference = 0.005;

std::string symbolOf(AmountUnit unit, DisplayUnits units) {
    return unit == AmountUnit::Piece
               ? phrase("pieces")
               : (isImperial(units.unit) ? "ft" : "m") + std::string(entryFor(std::array{"", "²", "³"}, unit));
}

double toHundredths(double value) { return std::round(value * 100.0) / 100.0; }

/// Of the quantity as it is printed, so that a calculator agrees.
std::optional<double> costOf(const Amount& amount, const Job& job, DisplayUnits units) {
    const std::optional<double> price = priceOf(job, amount.key);
    const double shown = sizeOfShown(amount.unit, units);
    return price ? std::optional(toHundredths(*price * shown * toHundredths(amount.quantity / shown))) : std::nullopt;
}

std::optional<double> costOf(const std::vector<Amount>& amounts, const Job& job, DisplayUnits units) {
    std::optional<double> sum;
    for (const Amount& total : totalsOf(amounts)) {
        if (const std::optional<double> cost = costOf(total, job, units)) {
            sum = sum.value_or(0.0) + *cost;
        }
    }
    return sum;
}

Schedule tableOf(std::string title, const std::vector<Amount>& amounts, const Job& job, DisplayUnits units) {
    Schedule schedule{std::move(title),
                      {{"room", phrase("Room")},
                       {"item", phrase("Item")},
                       {"finish", phrase("Finish")},
                       {"quantity", phrase("Quantity"), ColumnKind::Number},
                       {"unit", phrase("Unit")},
                       {"price", phrase("Unit price"), ColumnKind::Money},
                       {"cost", phrase("Cost"), ColumnKind::Money}}};
    for (const Amount& amount : amounts) {
        const std::optional<double> price = priceOf(job, amount.key);
        const std::optional<double> cost = costOf(amount, job, units);
        const double shown = sizeOfShown(amount.unit, units);
        schedule.rows.push_back(
            {{amount.room, amount.item, amount.finish, amount.quantity / shown, symbolOf(amount.unit, units),
              price ? Cell(*price * shown) : Cell(), cost ? Cell(*cost) : Cell()},
             amount.subject,
             Price{amount.key.item, amount.key.finish, shown}});
    }
    return schedule;
}

}  // namespace

double sizeOfShown(AmountUnit unit, DisplayUnits units) {
    return unit == AmountUnit::Piece || !isImperial(units.unit)
               ? 1.0
               : std::pow(metresPer(Unit::Foot), static_cast<int>(unit) + 1);
}

Schedule quantitiesSchedule(const std::vector<Amount>& amounts, const Job& job, DisplayUnits units) {
    return tableOf(phrase("Quantities"), amounts, job, units);
}

Schedule totalsSchedule(const std::vector<Amount>& amounts, const Job& job, DisplayUnits units) {
    Schedule schedule = tableOf(phrase("Totals"), totalsOf(amounts), job, units);
    if (const std::optional<double> cost = costOf(amounts, job, units)) {
        schedule.rows.push_back({{"", phrase("all that has a price"), "", "", "", "", *cost}});
    }
    schedule.columns.erase(schedule.columns.begin());
    for (ScheduleRow& row : schedule.rows) {
        row.cells.erase(row.cells.begin());
    }
    return schedule;
}

Schedule comparisonSchedule(const Compared& left, const Compared& right, const Job& job, DisplayUnits units) {
    Schedule schedule{phrase("Comparison"),
                      {{"item", phrase("What differs")},
                       {"finish", phrase("Finish")},
                       {"left", left.title, ColumnKind::Number},
                       {"right", right.title, ColumnKind::Number},
                       {"difference", phrase("Difference"), ColumnKind::Number},
                       {"unit", phrase("Unit")}}};
    const auto addRow = [&](const std::string& item, const std::string& finish,
                            std::array<std::optional<double>, 2> both, const std::string& unit) {
        const double gained = toHundredths(toHundredths(both[1].value_or(0.0)) - toHundredths(both[0].value_or(0.0)));
        if (std::abs(gained) >= kLeastDifference) {
            schedule.rows.push_back(
                {{item, finish, both[0] ? Cell(*both[0]) : Cell(), both[1] ? Cell(*both[1]) : Cell(), gained, unit}});
        }
    };
    addRow(phrase("cost of all that has a price"), "",
           {costOf(left.amounts, job, units), costOf(right.amounts, job, units)}, "");
    const auto linesOf = [](const Compared& side) {
        std::vector<Amount> lines = filtered(side.amounts, [](const Amount& each) { return each.key.item == "floor"; });
        for (Amount& floor : lines) {
            floor = {.key = {"", floor.room}, .item = phrase("area of %1", floor.room), .quantity = floor.quantity};
        }
        append(lines, totalsOf(side.amounts));
        return lines;
    };
    const std::array sides{linesOf(left), linesOf(right)};
    std::vector<Amount> all = sides[0];
    append(all, filtered(sides[1], [&](const Amount& each) {
               return !holds(sides[0] | std::views::transform(&Amount::key), each.key);
           }));
    std::ranges::stable_partition(all, [](const Amount& each) { return each.key.item.empty(); });
    for (const Amount& line : all) {
        const auto quantityOn = [&](const std::vector<Amount>& side) {
            const auto found = std::ranges::find(side, line.key, &Amount::key);
            return found != side.end() ? std::optional(found->quantity / sizeOfShown(line.unit, units)) : std::nullopt;
        };
        addRow(line.item, line.finish, {quantityOn(sides[0]), quantityOn(sides[1])}, symbolOf(line.unit, units));
    }
    return schedule;
}

}  // namespace clearspan
