#include "tests/bench/inputs.h"

#include <QDir>
#include <QFileInfo>
#include "core/io/dxf/dxf.h"
#include "core/io/ifc/ifc.h"
#include "core/io/plan_file.h"

namespace clearspan::test {

QString gridFile(int side, const QString& extension) {
    const QString path = qEnvironmentVariable("CLEARSPAN_BENCH_FILES", QDir::tempPath()) +
                         QString("/grid-%1.%2").arg(side).arg(extension);
    if (!QFileInfo::exists(path)) {
        const Plan plan = gridPlan(side);
        if (extension == "clearspan") {
            savePlan(plan, path.toStdString());
        } else {
            const Building building(plan);
            writeFile(path.toStdString(), extension == "ifc"
                                              ? writeIfc(plan, building, {}, "Grid")
                                              : writeDxf(plan, building, plan.levelsUpward().front(), true, {}));
        }
    }
    return path;
}

QString homeFile() { return qEnvironmentVariable("CLEARSPAN_BENCH_HOME", kExampleHouse); }

}  // namespace clearspan::test
