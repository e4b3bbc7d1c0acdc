#include "core/io/csv/readings_csv.h"

#include <QRegularExpression>
#include <QStringDecoder>
#include <QStringList>

#include "core/io/csv/csv_reader.h"
#include "core/sheets/survey_sheet.h"
#include "core/survey/addresses.h"
#include "core/survey/fit_readings.h"

namespace clearspan {
namespace {

constexpr std::size_t kMostCsvBytes = 4'000'000;
/// A table whose readings are mostly so many times the sketch, or so small a part of it, is in another unit.
constexpr double kOtherUnitRatio = 2.3;
/// With more readings than this, a refusal is not traced to its row.
constexpr std::size_t kMostTakenSingly = 400;

/// Without what a spreadsheet or a keyboard adds: odd spaces, and the apostrophe that marks a text.
QString tidied(const std::string& field) {
    const QString text = QString::fromStdString(field).normalized(QString::NormalizationForm_C).simplified();
    return text.startsWith('\'') ? text.mid(1) : text;
}

struct CsvColumn {
    std::size_t index = 0;
    /// From a heading such as "Reading (mm)".
    std::optional<Unit> unit;
};

class ReadingsTable {
public:
    explicit ReadingsTable(std::string_view bytes) {
        if (bytes.size() > kMostCsvBytes) {
            throw Error(phrase("A table of readings cannot be larger than 4 MB."));
        }
        const QByteArrayView data(bytes.begin(), bytes.end());
        const std::string text =
            QString(QStringDecoder(QStringConverter::encodingForData(data).value_or(QStringConverter::Utf8))(data))
                .toStdString();
        for (const char delimiter : {',', ';', '\t'}) {
            m_rows = readCsv(text, delimiter);
            for (m_header = 0; m_header < m_rows.size(); ++m_header) {
                if (readHeader(m_rows[m_header])) {
                    return;
                }
            }
        }
        throw Error(phrase("The table has no row with the headings Room, From, To and Reading."));
    }

    std::vector<std::size_t> rowsWithValues() const {
        return filtered(std::views::iota(m_header + 1, m_rows.size()), [&](std::size_t row) {
            return m_rows[row] != m_rows[m_header] && !textAt(row, reading_columns::kReading).empty();
        });
    }

    std::string textAt(std::size_t row, const char* heading) const {
        const auto column = m_columns.find(heading);
        return column != m_columns.end() && column->second.index < m_rows[row].size()
                   ? tidied(m_rows[row][column->second.index]).toStdString()
                   : "";
    }

    std::optional<double> lengthAt(std::size_t row, const char* heading, Unit usual) const {
        const std::string text = textAt(row, heading);
        const auto unitOf = [&](const char* other) { return m_columns.at(other).unit; };
        return text.empty() ? std::nullopt
                            : std::optional(parseTypedValue(
                                  text, Quantity::Length,
                                  unitOf(heading).value_or(unitOf(reading_columns::kReading).value_or(usual))));
    }

    /// As when a decimal comma has split a number in two.
    bool isTooWide(std::size_t row) const {
        return std::ranges::any_of(m_rows[row] | std::views::drop(m_rows[m_header].size()),
                                   [](const std::string& field) { return !field.empty(); });
    }

private:
    bool readHeader(const CsvRow& row) {
        using namespace reading_columns;
        static const QRegularExpression kWithUnit(R"(^(.*?)(?:[ _]*[(\[]\s*(\w+)\s*[)\]]|[ _](mm|cm|m|in|ft))?$)",
                                                  QRegularExpression::CaseInsensitiveOption);
        m_columns.clear();
        std::string repeated;
        for (std::size_t i = 0; i < row.size(); ++i) {
            const QRegularExpressionMatch parts = kWithUnit.match(tidied(row[i]));
            const std::string symbol = (parts.captured(2) + parts.captured(3)).toLower().toStdString();
            for (const char* heading : {kLevel, kRoom, kFrom, kTo, kReading, kFirstLeg, kSecondLeg, kAccuracy}) {
                if (!QStringList{heading, QString::fromStdString(translated(heading))}.contains(
                        parts.captured(1).replace('_', ' '), Qt::CaseInsensitive)) {
                    continue;
                }
                if (!symbol.empty() && !unitFromSymbol(symbol)) {
                    throw Error(phrase("\"%1\" is not a unit. Use mm, cm, m, in or ft.", symbol));
                }
                repeated =
                    m_columns.try_emplace(heading, CsvColumn{i, unitFromSymbol(symbol)}).second ? repeated : row[i];
            }
        }
        const bool isHeader = std::ranges::all_of(std::array{kRoom, kFrom, kTo, kReading},
                                                  [&](const char* heading) { return m_columns.contains(heading); });
        if (isHeader && !repeated.empty()) {
            throw Error(phrase("The table has two columns headed \"%1\".", repeated));
        }
        return isHeader;
    }

    std::vector<CsvRow> m_rows;
    std::size_t m_header = 0;
    std::map<std::string, CsvColumn> m_columns;
};

struct TableReading {
    std::size_t row = 0;
    Reading reading;
};

Error errorInRow(std::size_t row, const Error& error) { return Error{phrase("Row %1: %2", row + 1, error.what())}; }

/// Finds the places that rows name in the plan as it now is.
class RowReader {
public:
    RowReader(const ReadingsTable& table, Transaction& transaction, LevelId usual)
        : m_table(table), m_plan(transaction.plan()), m_building(transaction.building()), m_usual(usual) {}

    TableReading operator()(std::size_t row) try {
        using namespace reading_columns;
        if (m_table.isTooWide(row)) {
            throw Error(phrase("It has more fields than there are headings."));
        }
        const auto textOf = [&](const char* heading) { return m_table.textAt(row, heading); };
        const auto lengthOf = [&](const char* heading) { return m_table.lengthAt(row, heading, m_plan.units().unit); };
        const LevelId level = textOf(kLevel).empty() ? m_usual : levelCalled(textOf(kLevel));
        Reading reading = survey::readingAt(m_plan, m_building,
                                            m_sketches.try_emplace(level, m_plan, m_building, level).first->second,
                                            {textOf(kRoom), textOf(kFrom), textOf(kTo)},
                                            {lengthOf(kFirstLeg).value_or(0.0), lengthOf(kSecondLeg).value_or(0.0)});
        reading.metres = lengthOf(kReading).value();
        // An accuracy under half a millimetre is written as zero.
        reading.accuracy = std::max(kAccuracies.least, lengthOf(kAccuracy).value_or(kUsualAccuracy));
        return {row, reading};
    } catch (const Error& error) {
        throw errorInRow(row, error);
    }

private:
    LevelId levelCalled(const std::string& name) const {
        const std::vector<LevelId> alike = filtered(m_plan.levelsUpward(), [&](LevelId level) {
            return tidied(m_plan[level].name).compare(QString::fromStdString(name), Qt::CaseInsensitive) == 0;
        });
        return alike.size() == 1 ? alike[0] : levelNamed(m_plan, name);
    }

    const ReadingsTable& m_table;
    const Plan& m_plan;
    const Building& m_building;
    LevelId m_usual;
    std::map<LevelId, survey::Sketch> m_sketches;
};

void requireLikelyUnit(const Plan& plan, std::vector<TableReading> readings) {
    const auto ratioOf = [](const TableReading& each) {
        return each.reading.metres / std::max(each.reading.present(), kSliver);
    };
    std::ranges::sort(readings, {}, ratioOf);
    if (const TableReading& middle = readings[readings.size() / 2];
        readings.size() >= 4 && !Interval{1.0 / kOtherUnitRatio, kOtherUnitRatio}.contains(ratioOf(middle))) {
        throw errorInRow(middle.row, Error(phrase("It gives %1 where the plan has %2, and most rows are as far off. "
                                                  "Put the right unit in the heading, as in \"Reading (mm)\".",
                                                  formatLength(middle.reading.metres, plan.units()),
                                                  formatLength(middle.reading.present(), plan.units()))));
    }
}

/// Drops from `readings` those that the plan has already, and returns the plan's others at the same places.
std::vector<ReadingId> replacedBy(const Plan& plan, std::vector<TableReading>& readings) {
    SpatialIndex index;
    for (const auto& [id, reading] : plan.all<Reading>()) {
        index.set(id.value,
                  reading.isLost() ? Bounds() : Bounds::of({onPlan(reading.from.point), onPlan(reading.to.point)}));
    }
    std::set<ReadingId> replaced;
    std::set<ReadingId> kept;
    std::erase_if(readings, [&](const TableReading& each) {
        bool isKnown = false;
        for (const SpatialIndex::Key key : index.within(Bounds::near(onPlan(each.reading.from.point), 0.1))) {
            if (const ReadingId id{static_cast<std::uint32_t>(key)}; survey::isSamePlace(plan[id], each.reading)) {
                const bool isSame =
                    std::max(std::abs(plan[id].metres - each.reading.metres),
                             std::abs(plan[id].accuracy - each.reading.accuracy)) < kSameReading + kFlush;
                isKnown = isKnown || (isSame && kept.insert(id).second);
                replaced.insert(id);
            }
        }
        return isKnown;
    });
    return filtered(mapped<ReadingId>(replaced, std::identity()), [&](ReadingId id) { return !kept.contains(id); });
}

}  // namespace

void importReadings(Transaction& transaction, std::string_view bytes, LevelId usual) {
    Plan& plan = transaction.plan();
    const ReadingsTable table(bytes);
    std::vector<std::size_t> rows = table.rowsWithValues();
    // A reading that is lost is written without a place.
    const std::size_t placeless = std::erase_if(rows, [&](std::size_t row) {
        return (table.textAt(row, reading_columns::kFrom) + table.textAt(row, reading_columns::kTo)).empty();
    });
    RowReader reader(table, transaction, usual);
    std::vector<TableReading> readings = mapped<TableReading>(rows, std::ref(reader));
    if (readings.empty()) {
        throw Error(phrase("The table has no readings in it."));
    }
    requireLikelyUnit(plan, readings);
    const std::vector<ReadingId> replaced = replacedBy(plan, readings);
    for (const ReadingId id : replaced) {
        if (std::ranges::any_of(readings,
                                [&](const TableReading& each) { return each.reading.level == plan[id].level; })) {
            plan.erase(id);
        } else {
            // No new reading will have its level fitted again.
            removeReadings(transaction, {id});
        }
    }
    transaction.remark(counted(readings.size(), "%n new reading was taken from the table.",
                               "%n new readings were taken from the table."));
    if (!replaced.empty()) {
        transaction.remark(counted(replaced.size(), "%n earlier reading of the same place is replaced.",
                                   "%n earlier readings of the same places are replaced."));
    }
    if (placeless > 0) {
        transaction.remark(
            counted(placeless, "%n row names no place, and is left out.", "%n rows name no place, and are left out."));
    }
    const Savepoint start = transaction.savepoint();
    try {
        addReadings(transaction, mapped<Reading>(readings, &TableReading::reading));
    } catch (const Error&) {
        if (readings.size() > kMostTakenSingly) {
            throw;
        }
        // One at a time, the walls have less far to go at each step, and a refusal has its row.
        transaction.rollBackTo(start);

        for (const TableReading& each : readings) {
            const Reading reading = RowReader(table, transaction, usual)(each.row).reading;
            try {
                addReading(transaction, reading);
            } catch (const Error& error) {
                throw errorInRow(each.row, error);
            }
        }
    }
}

}  // namespace clearspan
