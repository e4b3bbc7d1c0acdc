#include "core/io/ifc/leftovers.h"

namespace clearspan::ifc {

bool isBuilt(Kind kind) {
    return kind != Kind::Hole && kind != Kind::Space && kind != Kind::Divider && kind != Kind::Storey;
}

void reportMadeShape(const Product& product, Report& report) {
    if (product.kind == Kind::Door) {
        report.tally(NoticeKind::Alteration, 1, "Made a shape of %n door that has no opening in a wall.",
                     "Made a shape of %n doors that have no opening in a wall.");
    } else if (product.kind == Kind::Window && !product.isPartOfGlazing && !product.has("SKYLIGHT")) {
        report.tally(NoticeKind::Alteration, 1, "Made a shape of %n window that has no opening in a wall.",
                     "Made a shape of %n windows that have no opening in a wall.");
    } else if (product.kind == Kind::Wall) {
        report.tally(NoticeKind::Alteration, 1, "Made a shape of %n wall with no two upright faces.",
                     "Made a shape of %n walls with no two upright faces.");
    }
}

void reportLeftOut(const Product& product, Report& report) {
    report.tally(NoticeKind::Omission, product.body.empty() ? 0 : 1, "Left out %n shape of no size or of over 10 km.",
                 "Left out %n shapes of no size or of over 10 km.");
    if (product.kind == Kind::Door) {
        report.tally(NoticeKind::Omission, 1, "Left out %n door that has no opening in a wall.",
                     "Left out %n doors that have no opening in a wall.");
    } else if (product.kind == Kind::Window) {
        report.tally(NoticeKind::Omission, 1, "Left out %n window that has no opening in a wall.",
                     "Left out %n windows that have no opening in a wall.");
    } else if (product.kind == Kind::Wall && product.members.empty()) {
        report.tally(NoticeKind::Omission, 1, "Left out %n wall with no two upright faces.",
                     "Left out %n walls with no two upright faces.");
    }
}

}  // namespace clearspan::ifc
