#include "render/pipeline.h"

#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <Qt3DCore/QAspectEngine>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTexture>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QRenderAspect>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSurfaceSelector>
// Some builds of Qt3D lack the header that is named after this class.
#include <Qt3DRender/qsubtreeenabler.h>
#include <Qt3DRender/QTextureDataUpdate>
#include <Qt3DRender/QViewport>
#include <map>

#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/query/daylight.h"
#include "render/passes.h"

namespace clearspan {
namespace {

/// A share of the textures that holds no whole pixel.
constexpr QSizeF kNothing(1e-5, 1e-5);

/// Covers the whole view, for the passes that work on the image.
Mesh screenTriangle() {
    return {{{.position = {-1.0F, -1.0F, 0.0F}}, {.position = {3.0F, -1.0F, 0.0F}}, {.position = {-1.0F, 3.0F, 0.0F}}},
            {0, 1, 2}};
}

/// Makes a texture the current context's source of pixels for as long as it lasts. The texture is attached anew each
/// time, since a context need not see what another has drawn into one until it does that.
class ReadSource {
public:
    explicit ReadSource(const Qt3DRender::QAbstractTexture& texture) {
        m_gl->glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &m_before);
        m_gl->glGenFramebuffers(1, &m_framebuffer);
        m_gl->glBindFramebuffer(GL_READ_FRAMEBUFFER, m_framebuffer);
        m_gl->glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D,
                                     texture.handle().toUInt(), 0);
    }
    ~ReadSource() {
        m_gl->glBindFramebuffer(GL_READ_FRAMEBUFFER, static_cast<GLuint>(m_before));
        m_gl->glDeleteFramebuffers(1, &m_framebuffer);
    }
    ReadSource(const ReadSource&) = delete;
    ReadSource& operator=(const ReadSource&) = delete;

private:
    QOpenGLExtraFunctions* m_gl = QOpenGLContext::currentContext()->extraFunctions();
    GLint m_before = 0;
    GLuint m_framebuffer = 0;
};

}  // namespace

struct Pipeline::Engine {
    QOffscreenSurface surface;  // before the engine, so that it outlives it
    Qt3DCore::QAspectEngine aspects;
    Qt3DCore::QEntity* root = new Qt3DCore::QEntity;
    /// The one that Qt3D has made for itself.
    QOpenGLContext* context = nullptr;
    bool isSoftware = false;
    int largestSide = 0;
    Passes passes{};
    std::unique_ptr<Batch> screen;
    std::map<std::string, Qt3DRender::QParameter*> uniforms;
    std::map<Coat, Qt3DRender::QMaterial*> pictured;
    QSize pixels;
    QSize drawn;
    bool hasFinePasses = false;
    /// Qt3D needs more than one frame to compile shaders and to size and load textures.
    int framesOwed = 4;

    void inOwnContext(const std::function<void(QOpenGLFunctions&)>& work) {
        context->makeCurrent(&surface);
        work(*context->functions());
        // Qt3D takes a context that still has its surface to be current.
        context->doneCurrent();
    }

    void finish() {
        inOwnContext([](QOpenGLFunctions& gl) { gl.glFinish(); });
    }

    void sizeHalfTextures() const {
        for (Qt3DRender::QAbstractTexture* texture : passes.halfTextures) {
            texture->setSize(hasFinePasses ? (pixels.width() + 1) / 2 : 1,
                             hasFinePasses ? (pixels.height() + 1) / 2 : 1);
        }
    }

    /// Without a frame, it is one that is owed. That draws no surface, but it must use every target whose texture may
    /// have been resized, because Qt3D attaches a new texture only in the frame that makes it.
    void choose(const std::optional<FramePasses>& frame) const {
        passes.shadowSwitch->setEnabled(frame && frame->withShadows);
        passes.depthSwitch->setEnabled(frame && frame->withDepthFirst);
        passes.occlusionSwitch->setEnabled(!frame || frame->withOcclusion);
        const bool isFine = frame ? frame->isFine : hasFinePasses;
        for (Qt3DRender::QSubtreeEnabler* plain : passes.plainSwitches) {
            plain->setEnabled(!isFine && (frame || plain == passes.plainSwitches.back()));
        }
        for (Qt3DRender::QSubtreeEnabler* fine : passes.fineSwitches) {
            fine->setEnabled(isFine && (frame || fine == passes.fineSwitches.back()));
        }
    }

    /// `share` is of the textures, from their bottom left corner.
    void drawInto(QSizeF share) {
        for (Qt3DRender::QViewport* viewport : passes.viewports) {
            viewport->setNormalizedRect({{0.0, 1.0 - share.height()}, share});
        }
        aspects.processFrame();
    }

    std::unique_ptr<Batch> addBatch(Qt3DRender::QMaterial* material) const {
        auto* entity = new Qt3DCore::QEntity(root);
        entity->addComponent(material);
        return std::make_unique<Batch>(entity);
    }
};

Pipeline::Pipeline(int shadowMapSize) : m_engine(std::make_unique<Engine>()) {
    Engine& engine = *m_engine;
    // Qt3D does not give out its context, but that joins the group which all of the program's contexts share.
    const QOpenGLContextGroup& group = *QOpenGLContext::globalShareContext()->shareGroup();
    const QList<QOpenGLContext*> others = group.shares();
    engine.surface.create();
    engine.aspects.setRunMode(Qt3DCore::QAspectEngine::Manual);
    engine.aspects.registerAspect(new Qt3DRender::QRenderAspect);
    engine.passes = makePasses(engine.root, &engine.surface, shadowMapSize, Daylight::kMostCells);
    engine.screen = engine.addBatch(engine.passes.finish);
    engine.screen->setMesh(screenTriangle());
    engine.aspects.setRootEntity(Qt3DCore::QEntityPtr(engine.root));
    QList<QOpenGLContext*> made = group.shares();
    made.removeIf([&](QOpenGLContext* context) { return others.contains(context); });
    if (made.empty()) {
        throw Error(phrase("Qt3D could not start OpenGL."));
    }
    engine.context = made.first();
    engine.inOwnContext([&](QOpenGLFunctions& gl) {
        const QByteArray renderer(reinterpret_cast<const char*>(gl.glGetString(GL_RENDERER)));
        engine.isSoftware = renderer.startsWith("llvmpipe") || renderer.startsWith("softpipe");
        // A sloping ceiling may come nearer to a walker's eye than the near plane, and must not be cut open there.
        // Qt3D has no state for this, and leaves it alone.
        gl.glEnable(GL_DEPTH_CLAMP);
        gl.glGetIntegerv(GL_MAX_TEXTURE_SIZE, &engine.largestSide);
    });
}

Pipeline::~Pipeline() = default;

bool Pipeline::isSoftware() const { return m_engine->isSoftware; }
int Pipeline::largestSide() const { return m_engine->largestSide; }

std::unique_ptr<Batch> Pipeline::addBatch(const Coat& coat) {
    Passes& passes = m_engine->passes;
    if (coat.picture.bytes().empty()) {
        return m_engine->addBatch(coat.layer == Layer::Glass ? passes.glass
                                  : coat.isSolid             ? passes.opaque
                                                             : passes.model);
    }
    Qt3DRender::QMaterial*& material = m_engine->pictured[{.picture = coat.picture}];
    if (material == nullptr) {
        const std::string_view bytes = coat.picture.bytes();
        material = makePictured(m_engine->root, passes, QImage::fromData(QByteArrayView(bytes)));
        m_engine->framesOwed = std::max(m_engine->framesOwed, 3);
    }
    return m_engine->addBatch(material);
}

std::unique_ptr<Batch> Pipeline::addGround() { return m_engine->addBatch(m_engine->passes.ground); }

void Pipeline::forgetPictures() {
    for (const auto& [coat, material] : std::exchange(m_engine->pictured, {})) {
        delete material;
    }
}

void Pipeline::setUniform(const char* name, const QVariant& value) {
    Qt3DRender::QParameter*& parameter = m_engine->uniforms[name];
    if (parameter == nullptr) {
        parameter = new Qt3DRender::QParameter(name, value, m_engine->root);
        for (Qt3DRender::QRenderPassFilter* filter : m_engine->passes.filters) {
            filter->addParameter(parameter);
        }
    }
    parameter->setValue(value);
}

void Pipeline::setDaylight(const QByteArray& texels) {
    const auto data = Qt3DRender::QTextureImageDataPtr::create();
    data->setWidth(Daylight::kMostCells);
    data->setHeight(Daylight::kMostCells);
    data->setDepth(1);
    data->setFaces(1);
    data->setLayers(1);
    data->setMipLevels(1);
    data->setFormat(QOpenGLTexture::RGBA8_UNorm);
    data->setPixelFormat(QOpenGLTexture::RGBA);
    data->setPixelType(QOpenGLTexture::UInt8);
    data->setData(texels, 4);
    Qt3DRender::QTextureDataUpdate update;
    update.setData(data);
    m_engine->passes.daylight->updateData(update);
}

void Pipeline::setCutting(bool cuts) { m_engine->passes.clipping->setEnabled(cuts); }

void Pipeline::prepare(QSize pixels) {
    Engine& engine = *m_engine;
    if (pixels != engine.pixels) {
        engine.pixels = pixels;
        engine.framesOwed = std::max(engine.framesOwed, 2);
        for (Qt3DRender::QAbstractTexture* texture : {engine.passes.colour, engine.passes.depth, engine.passes.image}) {
            texture->setSize(pixels.width(), pixels.height());
        }
        engine.sizeHalfTextures();
        engine.passes.surfaceSelector->setExternalRenderTargetSize(pixels);
    }
    // These frames are never seen, so they draw next to nothing.
    for (; engine.framesOwed > 1; --engine.framesOwed) {
        engine.choose(std::nullopt);
        engine.drawInto(kNothing);
    }
}

void Pipeline::loadFineShaders() {
    Engine& engine = *m_engine;
    if (!std::exchange(engine.hasFinePasses, true)) {
        addFinePasses(engine.passes);
        engine.sizeHalfTextures();
        engine.framesOwed = std::max(engine.framesOwed, 3);
        if (engine.pixels.isValid()) {
            prepare(engine.pixels);
        }
    }
}

void Pipeline::drawShadows() {
    prepare(m_engine->pixels);
    m_engine->choose(std::nullopt);
    m_engine->passes.shadowSwitch->setEnabled(true);
    m_engine->drawInto(kNothing);
    m_engine->finish();
}

void Pipeline::draw(const FramePasses& frame) {
    Engine& engine = *m_engine;
    if (frame.isFine) {
        loadFineShaders();
    }
    prepare(engine.pixels);
    engine.choose(frame);
    engine.drawn = frame.pixels;
    // Qt3D rounds a viewport down.
    engine.drawInto({std::min(1.0, (frame.pixels.width() + 0.5) / engine.pixels.width()),
                     std::min(1.0, (frame.pixels.height() + 0.5) / engine.pixels.height())});
    // Another context may read the texture only once the commands that draw it are known to be complete.
    engine.finish();
}

QImage Pipeline::image() const {
    QImage image(m_engine->drawn, QImage::Format_RGBX8888);
    if (!image.isNull()) {
        m_engine->inOwnContext([&](QOpenGLFunctions& gl) {
            const ReadSource source(*m_engine->passes.image);
            gl.glReadPixels(0, 0, image.width(), image.height(), GL_RGBA, GL_UNSIGNED_BYTE, image.bits());
        });
    }
    // OpenGL counts rows from the bottom.
    for (int row = 0; row < image.height() / 2; ++row) {
        std::swap_ranges(image.scanLine(row), image.scanLine(row) + image.bytesPerLine(),
                         image.scanLine(image.height() - 1 - row));
    }
    image.convertTo(QImage::Format_RGB32);
    return image;
}

void Pipeline::blitTo(unsigned framebuffer, QSize pixels) const {
    QOpenGLExtraFunctions* gl = QOpenGLContext::currentContext()->extraFunctions();
    const ReadSource source(*m_engine->passes.image);
    gl->glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    gl->glBlitFramebuffer(0, 0, m_engine->drawn.width(), m_engine->drawn.height(), 0, 0, pixels.width(),
                          pixels.height(), GL_COLOR_BUFFER_BIT, pixels == m_engine->drawn ? GL_NEAREST : GL_LINEAR);
    // Qt3D's context must not draw the next frame into the texture while this one still reads it.
    gl->glFinish();
}

}  // namespace clearspan
