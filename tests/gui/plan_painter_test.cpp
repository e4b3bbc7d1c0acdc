// The small texts of a plan, as they are painted.
#include "ui/view/plan_painter.h"

#include <gtest/gtest.h>
#include <QImage>

namespace clearspan::test {
namespace {

QImage pictureOfSigns(const std::vector<Figure>& signs, double metresToAPixel) {
    QImage picture(200, 100, QImage::Format_RGB32);
    picture.fill(Qt::white);
    QPainter painter(&picture);
    painter.setPen(Qt::NoPen);  // as a wall leaves it
    paintFigures(painter, signs, Camera::overPlan({}, metresToAPixel, {200.0, 100.0}));
    painter.end();
    return picture;
}

TEST(PlanPainter, ASmallTextThatWouldOverprintAnotherIsLeftOut) {
    const Figure up{.ink = Ink::Arrow, .rings = {{{0.0, 0.0}}}, .element = {}, .text = "UP"};
    const Figure risers{.ink = Ink::Arrow, .rings = {{{0.45, 0.0}}}, .element = {}, .text = "14R"};
    EXPECT_NE(pictureOfSigns({up, risers}, 0.01), pictureOfSigns({up}, 0.01));
    EXPECT_EQ(pictureOfSigns({up, risers}, 0.04), pictureOfSigns({up}, 0.04));
    EXPECT_NE(pictureOfSigns({up}, 0.04), pictureOfSigns({}, 0.04));
}

TEST(PlanPainter, AWarningKeepsItsPlaceFromATextBehindIt) {
    const Figure up{.ink = Ink::Arrow, .rings = {{{0.0, 0.0}}}, .element = {}, .text = "UP"};
    const Figure warning{.ink = Ink::Clash, .rings = {{{0.1, 0.0}}}, .element = {}, .text = "Headroom 173.3"};
    EXPECT_EQ(pictureOfSigns({up, warning}, 0.01), pictureOfSigns({warning}, 0.01));
}

}  // namespace
}  // namespace clearspan::test
