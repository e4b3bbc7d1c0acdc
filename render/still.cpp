#include "render/still.h"

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "render/scene.h"

namespace clearspan {

Studio::Studio(QSize pixels, Quality quality)
    : m_scene(std::make_unique<Scene>(quality == Quality::Fine ? Scene::kShadowMapSize : Scene::kShadowMapSize / 2)),
      m_pixels(pixels),
      m_isForDrafts(quality != Quality::Fine) {
    if (const int largest = m_scene->pipeline().largestSide(); std::max(pixels.width(), pixels.height()) > largest) {
        throw Error(phrase("The graphics driver draws no more than %1 pixels each way.", largest));
    }
    if (!m_isForDrafts) {
        m_scene->loadFineShaders();
    }
    m_scene->prepare(pixels);
}

Studio::~Studio() = default;

QImage Studio::draw(const Building& building, const Shot& shot, const Progress& progress) {
    const auto reach = [&](double share) {
        if (progress) {
            progress(term("Drawing"), share);
        }
    };
    const std::vector<ElementRef> elements = building.elementsWithin(building.bounds());
    // Models are as simple as those of a view that is this many times smaller. A fine picture loses less than a pixel.
    const int coarseness = m_isForDrafts ? 3 : 2;
    m_scene->clearFor(shot.camera, m_pixels / coarseness);
    m_scene->update(building, {elements.begin(), elements.end()}, shot.selected);
    while (m_scene->isMeshing()) {
        reach(0.0);
        m_scene->meshMore(building, shot.camera.eye);
    }
    m_scene->updateCut(building, shot.visibility);
    if (m_isForDrafts) {
        m_scene->draw(building, shot, {.pixels = m_pixels});
    }
    for (int sample = 0; !m_isForDrafts && sample < Scene::kSamples; ++sample) {
        reach((sample + 1.0) / (Scene::kSamples + 1.0));
        m_scene->draw(building, shot, {.pixels = m_pixels, .quality = Quality::Fine, .sample = sample});
    }
    return m_scene->pipeline().image();
}

}  // namespace clearspan
