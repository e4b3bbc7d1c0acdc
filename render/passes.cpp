#include "render/passes.h"

#include <QOffscreenSurface>
#include <QPainter>
#include <QUrl>
#include <Qt3DCore/QEntity>
#include <Qt3DRender/QBlendEquation>
#include <Qt3DRender/QBlendEquationArguments>
#include <Qt3DRender/QClearBuffers>
#include <Qt3DRender/QClipPlane>
#include <Qt3DRender/QColorMask>
#include <Qt3DRender/QCullFace>
#include <Qt3DRender/QDepthTest>
#include <Qt3DRender/QEffect>
#include <Qt3DRender/QFilterKey>
#include <Qt3DRender/QGraphicsApiFilter>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QNoDepthMask>
#include <Qt3DRender/QNoDraw>
#include <Qt3DRender/QPaintedTextureImage>
#include <Qt3DRender/QParameter>
#include <Qt3DRender/QPolygonOffset>
#include <Qt3DRender/QRenderPass>
#include <Qt3DRender/QRenderPassFilter>
#include <Qt3DRender/QRenderSettings>
#include <Qt3DRender/QRenderSurfaceSelector>
#include <Qt3DRender/QRenderTarget>
#include <Qt3DRender/QRenderTargetOutput>
#include <Qt3DRender/QRenderTargetSelector>
#include <Qt3DRender/QShaderProgram>
// Some builds of Qt3D lack the header that is named after this class.
#include <Qt3DRender/qsubtreeenabler.h>
#include <Qt3DRender/QTechnique>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureWrapMode>
#include <Qt3DRender/QViewport>

namespace clearspan {
namespace {

namespace r = Qt3DRender;

constexpr int kLargestPicture = 1024;
constexpr const char* kFine = "#define FINE\n";

class PictureImage : public r::QPaintedTextureImage {
public:
    explicit PictureImage(QImage picture) : m_picture(std::move(picture)) {
        // Setting the size paints it, and a size that it has already would not.
        setSize(m_picture.size().boundedTo({kLargestPicture, kLargestPicture}).expandedTo({1, 1}));
        update();
    }

protected:
    void paint(QPainter* painter) override {
        painter->setCompositionMode(QPainter::CompositionMode_Source);
        painter->fillRect(QRect({}, size()), Qt::lightGray);
        if (!m_picture.isNull()) {
            // OpenGL counts rows from the bottom.
            painter->drawImage(0, 0,
                               m_picture.scaled(size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                                   .transformed(QTransform::fromScale(1.0, -1.0)));
        }
    }

private:
    QImage m_picture;
};

r::QFilterKey* keyFor(const QString& pass) {
    auto* key = new r::QFilterKey;
    key->setName("pass");
    key->setValue(pass);
    return key;
}

r::QAbstractTexture* attach(r::QRenderTarget* target, r::QAbstractTexture::TextureFormat format) {
    auto* output = new r::QRenderTargetOutput(target);
    auto* texture = new r::QTexture2D(output);
    texture->setFormat(format);
    output->setAttachmentPoint(format == r::QAbstractTexture::D32F || format == r::QAbstractTexture::D16
                                   ? r::QRenderTargetOutput::Depth
                                   : r::QRenderTargetOutput::Color0);
    output->setTexture(texture);
    target->addOutput(output);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    // Qt3D 6.7 takes a lone colour output for GL_NONE, and so draws nothing. With a second, empty one it names both
    // rightly.
    if (output->attachmentPoint() == r::QRenderTargetOutput::Color0) {
        auto* empty = new r::QRenderTargetOutput(target);
        empty->setAttachmentPoint(r::QRenderTargetOutput::Color1);
        target->addOutput(empty);
    }
#endif
    return texture;
}

r::QFrameGraphNode* clearing(r::QFrameGraphNode* parent, r::QClearBuffers::BufferType buffers) {
    auto* clear = new r::QClearBuffers(parent);
    clear->setBuffers(buffers);
    clear->setClearColor(QColor(0, 0, 0, 0));
    return clear;
}

/// `defines` are lines that choose among the variants of the fragment shader.
r::QRenderPass* makePass(const QString& name, const QString& vertexShader, const QString& fragmentShader,
                         const QByteArray& defines = {}, r::QCullFace::CullingMode culling = r::QCullFace::Back,
                         r::QDepthTest::DepthFunction depthFunction = r::QDepthTest::Less) {
    auto* program = new r::QShaderProgram;
    program->setVertexShaderCode(r::QShaderProgram::loadSource(QUrl("qrc:/shaders/" + vertexShader + ".vert")));
    QByteArray fragment = r::QShaderProgram::loadSource(QUrl("qrc:/shaders/" + fragmentShader + ".frag"));
    program->setFragmentShaderCode(fragment.insert(fragment.indexOf('\n') + 1, defines));
    auto* pass = new r::QRenderPass;
    pass->setShaderProgram(program);
    pass->addFilterKey(keyFor(name));
    auto* depthTest = new r::QDepthTest;
    depthTest->setDepthFunction(depthFunction);
    pass->addRenderState(depthTest);
    auto* cull = new r::QCullFace;
    cull->setMode(culling);
    pass->addRenderState(cull);
    return pass;
}

/// The textures that a shader reads, by name.
using TextureMaps = std::vector<std::pair<QString, r::QAbstractTexture*>>;

r::QRenderPass* reading(r::QRenderPass* pass, const TextureMaps& maps) {
    for (const auto& [name, texture] : maps) {
        pass->addParameter(new r::QParameter(name, texture));
    }
    return pass;
}

/// Lays a premultiplied colour over what is there, and leaves the depth alone.
r::QRenderPass* blended(r::QRenderPass* pass) {
    auto* arguments = new r::QBlendEquationArguments;
    arguments->setSourceRgba(r::QBlendEquationArguments::One);
    arguments->setDestinationRgba(r::QBlendEquationArguments::OneMinusSourceAlpha);
    pass->addRenderState(arguments);
    pass->addRenderState(new r::QBlendEquation);
    pass->addRenderState(new r::QNoDepthMask);
    return pass;
}

r::QMaterial* makeMaterial(Qt3DCore::QEntity* root, std::initializer_list<r::QRenderPass*> passes) {
    auto* technique = new r::QTechnique;
    technique->graphicsApiFilter()->setApi(r::QGraphicsApiFilter::OpenGL);
    technique->graphicsApiFilter()->setProfile(r::QGraphicsApiFilter::CoreProfile);
    technique->graphicsApiFilter()->setMajorVersion(3);
    technique->graphicsApiFilter()->setMinorVersion(3);
    for (r::QRenderPass* pass : passes) {
        technique->addRenderPass(pass);
    }
    auto* effect = new r::QEffect;
    effect->addTechnique(technique);
    auto* material = new r::QMaterial(root);
    material->setEffect(effect);
    return material;
}

r::QRenderPass* cuttable(const Passes& passes, r::QRenderPass* pass) {
    pass->addRenderState(passes.clipping);
    return pass;
}

struct LitShader {
    const char* name;
    const char* defines;
    r::QCullFace::CullingMode culling;
};
constexpr LitShader kSolidShader{"surface", "", r::QCullFace::Back};
constexpr LitShader kGroundShader{"ground", "", r::QCullFace::Back};
constexpr LitShader kModelShader{"model", "", r::QCullFace::NoCulling};
constexpr LitShader kPicturedShader{"model", "#define PICTURED\n", r::QCullFace::NoCulling};

r::QRenderPass* litPass(const Passes& passes, const LitShader& shader, bool isFine) {
    return cuttable(passes, reading(makePass(isFine ? "fineSurface" : "surface", shader.name, shader.name,
                                             QByteArray(shader.defines) + (isFine ? kFine : ""), shader.culling),
                                    {{"shadowMap", passes.shadowMap}, {"daylightMap", passes.daylight}}));
}

r::QMaterial* makeLit(Qt3DCore::QEntity* root, const Passes& passes, const LitShader& shader) {
    return makeMaterial(root, {cuttable(passes, makePass("shadow", "shadow", "shadow", {}, shader.culling)),
                               litPass(passes, shader, false)});
}

/// Fills the depth buffer with the solids, a little behind where they are, so that what they hide is never shaded.
r::QRenderPass* depthPass(const Passes& passes) {
    r::QRenderPass* pass = cuttable(passes, makePass("depth", "surface", "shadow"));
    auto* offset = new r::QPolygonOffset;
    offset->setScaleFactor(1.0F);
    offset->setDepthSteps(16.0F);
    pass->addRenderState(offset);
    auto* mask = new r::QColorMask;
    // To Qt3D, a channel that is masked is one that is written.
    mask->setRedMasked(false);
    mask->setGreenMasked(false);
    mask->setBlueMasked(false);
    mask->setAlphaMasked(false);
    pass->addRenderState(mask);
    return pass;
}

r::QRenderPass* imagePass(const QString& name, const QString& shader, const QByteArray& defines,
                          const TextureMaps& maps) {
    return reading(makePass(name, "finish", shader, defines, r::QCullFace::Back, r::QDepthTest::Always), maps);
}

void addPass(const r::QMaterial* material, r::QRenderPass* pass) {
    material->effect()->techniques().first()->addRenderPass(pass);
}

}  // namespace

Passes makePasses(Qt3DCore::QEntity* root, QOffscreenSurface* surface, int shadowMapSize, int daylightMapSize) {
    Passes passes{};
    passes.surfaceSelector = new r::QRenderSurfaceSelector;
    passes.surfaceSelector->setSurface(surface);
    const auto addFilter = [&](r::QFrameGraphNode* parent, const QString& pass) {
        passes.filters.emplace_back(new r::QRenderPassFilter(parent))->addMatch(keyFor(pass));
    };
    const auto drawingInto = [&](r::QFrameGraphNode* parent) {
        auto* selector = new r::QRenderTargetSelector(parent);
        selector->setTarget(new r::QRenderTarget(selector));
        return selector;
    };
    const auto ifPlain = [&](r::QFrameGraphNode* parent) {
        return passes.plainSwitches.emplace_back(new r::QSubtreeEnabler(parent));
    };
    const auto ifFine = [&](r::QFrameGraphNode* parent) {
        r::QSubtreeEnabler* fine = passes.fineSwitches.emplace_back(new r::QSubtreeEnabler(parent));
        fine->setEnabled(false);
        return fine;
    };

    passes.shadowSwitch = new r::QSubtreeEnabler(passes.surfaceSelector);
    r::QRenderTargetSelector* sun = drawingInto(new r::QViewport(passes.shadowSwitch));
    passes.shadowMap = attach(sun->target(), r::QAbstractTexture::D16);
    passes.shadowMap->setSize(shadowMapSize, shadowMapSize);
    addFilter(clearing(sun, r::QClearBuffers::DepthBuffer), "shadow");

    r::QRenderTargetSelector* eye =
        drawingInto(passes.viewports.emplace_back(new r::QViewport(passes.surfaceSelector)));
    passes.colour = attach(eye->target(), r::QAbstractTexture::RGBA8_UNorm);
    passes.depth = attach(eye->target(), r::QAbstractTexture::D32F);
    new r::QNoDraw(clearing(eye, r::QClearBuffers::ColorDepthBuffer));
    passes.depthSwitch = new r::QSubtreeEnabler(eye);
    addFilter(passes.depthSwitch, "depth");
    addFilter(ifPlain(eye), "surface");
    addFilter(ifFine(eye), "fineSurface");
    addFilter(eye, "glass");

    passes.occlusionSwitch = new r::QSubtreeEnabler(passes.surfaceSelector);
    passes.occlusionSwitch->setEnabled(false);
    for (const char* name : {"occlusion", "soften"}) {
        r::QRenderTargetSelector* half =
            drawingInto(passes.viewports.emplace_back(new r::QViewport(passes.occlusionSwitch)));
        passes.halfTextures.push_back(attach(half->target(), r::QAbstractTexture::RG32F));
        addFilter(half, name);
    }

    // Never cleared: while the camera rests, each frame is blended into the ones before.
    r::QRenderTargetSelector* result =
        drawingInto(passes.viewports.emplace_back(new r::QViewport(passes.surfaceSelector)));
    passes.image = attach(result->target(), r::QAbstractTexture::RGBA8_UNorm);
    addFilter(ifPlain(result), "finish");
    addFilter(ifFine(result), "fineFinish");

    passes.daylight = new r::QTexture2D(root);
    passes.daylight->setFormat(r::QAbstractTexture::RGBA8_UNorm);
    passes.daylight->setSize(daylightMapSize, daylightMapSize);
    passes.daylight->setMinificationFilter(r::QAbstractTexture::Linear);
    passes.daylight->setMagnificationFilter(r::QAbstractTexture::Linear);

    passes.clipping = new r::QClipPlane(root);
    passes.clipping->setEnabled(false);
    passes.opaque = makeLit(root, passes, kSolidShader);
    addPass(passes.opaque, depthPass(passes));
    passes.model = makeLit(root, passes, kModelShader);
    // The ground shades nothing.
    passes.ground = makeMaterial(root, {litPass(passes, kGroundShader, false)});
    passes.glass = makeMaterial(root, {cuttable(passes, blended(makePass("glass", "surface", "glass")))});
    passes.finish = makeMaterial(
        root, {imagePass("finish", "finish", {}, {{"colourMap", passes.colour}, {"depthMap", passes.depth}})});

    auto* settings = new r::QRenderSettings(root);
    settings->setRenderPolicy(r::QRenderSettings::Always);
    settings->setActiveFrameGraph(passes.surfaceSelector);
    root->addComponent(settings);
    return passes;
}

void addFinePasses(const Passes& passes) {
    addPass(passes.opaque, litPass(passes, kSolidShader, true));
    addPass(passes.model, litPass(passes, kModelShader, true));
    addPass(passes.ground, litPass(passes, kGroundShader, true));
    addPass(passes.finish, imagePass("occlusion", "occlusion", {}, {{"depthMap", passes.depth}}));
    addPass(passes.finish, imagePass("soften", "soften", {}, {{"roughMap", passes.halfTextures[0]}}));
    addPass(passes.finish,
            blended(imagePass(
                "fineFinish", "finish", kFine,
                {{"colourMap", passes.colour}, {"depthMap", passes.depth}, {"occlusionMap", passes.halfTextures[1]}})));
}

r::QMaterial* makePictured(Qt3DCore::QEntity* root, Passes& passes, const QImage& picture) {
    if (passes.pictured == nullptr) {
        passes.pictured = makeLit(root, passes, kPicturedShader);
        addPass(passes.pictured, litPass(passes, kPicturedShader, true));
    }
    auto* material = new r::QMaterial(root);
    auto* texture = new r::QTexture2D(material);
    texture->addTextureImage(new PictureImage(picture));
    texture->setFormat(r::QAbstractTexture::RGBA8_UNorm);
    texture->setGenerateMipMaps(true);
    texture->setMinificationFilter(r::QAbstractTexture::LinearMipMapNearest);
    texture->setMagnificationFilter(r::QAbstractTexture::Linear);
    texture->setWrapMode(r::QTextureWrapMode(r::QTextureWrapMode::Repeat));
    material->setEffect(passes.pictured->effect());
    material->addParameter(new r::QParameter("picture", texture));
    return material;
}

}  // namespace clearspan
