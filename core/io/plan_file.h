// Opens and saves plans, whatever their format.
#pragma once

#include "core/io/import/report.h"
#include "core/model/plan.h"

namespace clearspan {

struct LoadedPlan {
    Plan plan;
    /// What was repaired, guessed or left out.
    std::vector<std::string> warnings;
    /// False for an import, which is saved under a new name.
    bool native = false;
    /// A native file has elements that could not be read, or fields that are not known. Saving would lose them.
    bool lacksElements = false;
    bool lacksFields = false;

    /// Whether the file holds things that the plan does not, so that the plan must not be written over it.
    bool isPartOfFile() const { return !native || lacksElements; }
};

/// For a DXF, which says neither its true unit nor which lines are walls. What is not given is guessed.
struct DrawingOptions {
    std::optional<Unit> unit;
    std::optional<std::vector<std::string>> wallLayers;
    /// The part of the sheet, in its own unit and with z for minus its y. All of it when empty.
    Bounds area;
    /// 2.5 m, or 8 feet in a drawing that is in feet or inches.
    std::optional<double> wallHeight;
    /// Of walls that are drawn as one line: 10 cm or 4 inches.
    std::optional<double> wallThickness;

    bool operator==(const DrawingOptions&) const = default;
};

enum class FileFormat { Clearspan, SweetHome, Dxf, Ifc, ZippedIfc };

/// Added to the name of the file that a save replaces.
inline constexpr const char* kBackupSuffix = ".bak";

/// By the extension; empty for one that Clearspan does not read.
std::optional<FileFormat> formatOf(const std::string& path);

/// Paths are UTF-8. Throws an Error that names the file and the cause.
LoadedPlan openPlan(const std::string& path, const DrawingOptions& options = {}, const Progress& progress = {});

namespace dxf {
struct Sheet;
}
/// The first half of opening a DXF; importSheet is the second. Throws like openPlan.
dxf::Sheet openSheet(const std::string& path, const Progress& progress);

/// As a .clearspan file, which `path` must end in. Throws like writeFile.
void savePlan(const Plan& plan, const std::string& path);

/// Throws an Error that gives the cause only.
std::string readFile(const std::string& path);

/// The file is replaced whole or not at all, and never if it is a plan from a later Clearspan.
/// Throws an Error that names the file and the cause.
void writeFile(const std::string& path, std::string_view bytes);
/// Keeps `previous`, which `path` held before it was replaced, beside it. Throws like writeFile.
void writeBackup(const std::string& path, std::string_view previous);
/// Like writeFile, but a file with other content is replaced only once its backup is written. True if there was one.
bool writeFileWithBackup(const std::string& path, std::string_view bytes);
/// Throws an Error if `target` is the file `original`, which holds more than was read from it. That may be empty.
void refuseToReplace(const std::string& original, const std::string& target);

/// In small letters, without its dot.
std::string extensionOf(const std::string& path);

}  // namespace clearspan
