// One frame of the scene, and the same triangles and shaders drawn by plain OpenGL. Neither goes to the screen.
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLExtraFunctions>
#include <QOpenGLFramebufferObject>
#include <QOpenGLShaderProgram>
#include <QUrl>
#include <Qt3DRender/QShaderProgram>
#include "core/derive/mesh.h"
#include "core/io/plan_file.h"
#include "render/scene.h"
#include "tests/bench/inputs.h"
#include "ui/view/canvas.h"

namespace clearspan::test {
namespace {

constexpr QSize kPixels(1280, 800);

/// A context that shares Qt3D's textures, and a scene that has been drawn once. Size 0 is the furnished home.
struct Studio {
    QOffscreenSurface surface;
    QOpenGLContext context;
    Document document;
    Editor editor{document};
    Scene scene;
    Shot shot = shotOf(editor);
    std::set<ElementRef> elements = document.takeRebuilt();

    explicit Studio(const benchmark::State& state)
        : document(sideOf(state) == 0 ? openPlan(homeFile().toStdString()).plan : gridPlan(sideOf(state))) {
        surface.create();
        context.setShareContext(QOpenGLContext::globalShareContext());
        context.create();
        scene.update(document.building(), elements, {});
        scene.draw(shot, kPixels, 0);
    }
};

/// The surface, glass and finishing passes, from one buffer for each coat. Shadows are kept between frames by both.
class PlainRenderer : QOpenGLExtraFunctions {
public:
    explicit PlainRenderer(const Studio& studio) : m_uniforms(studio.scene.uniforms()) {
        initializeOpenGLFunctions();
        const Building& building = studio.document.building();
        const Vec3 origin = glm::round(building.bounds().centre()) * Vec3(1.0, 0.0, 1.0);
        CoatedMeshes all;
        for (const ElementRef element : studio.elements) {
            const Body& body = *building.bodyOf(element);
            for (const auto& [coat, mesh] : meshOf(body, origin)) {
                if (studio.shot.visibility.shows(body.level,
                                                 coat.layer == Layer::Ceiling ? Role::Ceiling : Role::Wall)) {
                    all[coat].append(mesh);
                }
            }
        }
        all[{}].append(groundMesh(building.bounds().low.y - 0.002, m_uniforms.at("groundReach").toDouble()));

        m_shadows = textureOf(GL_DEPTH_COMPONENT32F, {Pipeline::kShadowMapSize, Pipeline::kShadowMapSize});
        m_colour = textureOf(GL_RGBA8, kPixels);
        m_depth = textureOf(GL_DEPTH_COMPONENT32F, kPixels);
        m_eye = framebufferOf({{GL_COLOR_ATTACHMENT0, m_colour}, {GL_DEPTH_ATTACHMENT, m_depth}});
        m_result = framebufferOf({{GL_COLOR_ATTACHMENT0, textureOf(GL_RGBA8, kPixels)}});
        for (const auto& [coat, mesh] : all) {
            const char* fragment = coat.layer == Layer::Glass     ? "glass"
                                   : coat.isSolid                 ? "surface"
                                   : coat.picture.bytes().empty() ? "model"
                                                                  : "pictured";
            m_draws.push_back(
                drawOf(mesh, coat, coat.isSolid || coat.layer == Layer::Glass ? "surface" : "model", fragment));
        }
        m_finish = drawOf(screenTriangle(), {}, "finish", "finish");
    }

    void draw() {
        glBindFramebuffer(GL_FRAMEBUFFER, m_eye);
        glViewport(0, 0, kPixels.width(), kPixels.height());
        glDepthMask(GL_TRUE);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        for (const Draw& each : m_draws) {
            const bool isGlass = each.coat.layer == Layer::Glass;
            isGlass ? glEnable(GL_BLEND) : glDisable(GL_BLEND);
            isGlass || each.coat.isSolid ? glEnable(GL_CULL_FACE) : glDisable(GL_CULL_FACE);
            glDepthMask(isGlass ? GL_FALSE : GL_TRUE);
            submit(each, m_shadows, each.picture);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, m_result);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_BLEND);
        submit(m_finish, m_colour, m_depth);
        glFinish();
    }

    /// Sky, ground and floors leave no pixel empty, so an empty one means that nothing was drawn.
    bool hasDrawn() {
        std::array<std::uint8_t, 4> pixel{};
        glBindFramebuffer(GL_FRAMEBUFFER, m_eye);
        glReadPixels(kPixels.width() / 2, kPixels.height() / 2, 1, 1, GL_RGBA, GL_UNSIGNED_BYTE, pixel.data());
        return pixel[3] != 0 && glGetError() == GL_NO_ERROR;
    }

private:
    struct Draw {
        Coat coat;
        QOpenGLShaderProgram* program = nullptr;
        GLuint vertexArray = 0;
        GLsizei corners = 0;
        GLuint picture = 0;
    };

    GLuint textureOf(GLenum format, QSize size) {
        GLuint texture = 0;
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexStorage2D(GL_TEXTURE_2D, 1, format, size.width(), size.height());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        return texture;
    }

    GLuint pictureOf(const Blob& file) {
        const QImage image = QImage::fromData(QByteArrayView(file.bytes())).convertToFormat(QImage::Format_RGBA8888);
        GLuint texture = 0;
        glGenTextures(1, &texture);
        glBindTexture(GL_TEXTURE_2D, texture);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, image.width(), image.height(), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.bits());
        glGenerateMipmap(GL_TEXTURE_2D);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        return texture;
    }

    GLuint framebufferOf(const std::map<GLenum, GLuint>& attachments) {
        GLuint framebuffer = 0;
        glGenFramebuffers(1, &framebuffer);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        for (const auto& [point, texture] : attachments) {
            glFramebufferTexture2D(GL_FRAMEBUFFER, point, GL_TEXTURE_2D, texture, 0);
        }
        return framebuffer;
    }

    QOpenGLShaderProgram& programOf(const QString& vertex, const QString& fragment) {
        QOpenGLShaderProgram& program = m_programs[fragment];
        if (!program.isLinked()) {
            const auto source = [](const QString& name) {
                return Qt3DRender::QShaderProgram::loadSource(QUrl("qrc:/shaders/" + name));
            };
            program.addShaderFromSourceCode(QOpenGLShader::Vertex, source(vertex + ".vert"));
            program.addShaderFromSourceCode(QOpenGLShader::Fragment, source(fragment + ".frag"));
            program.bind();
            program.setUniformValue("picture", 1);
            program.setUniformValue("depthMap", 1);
            for (const auto& [name, value] : m_uniforms) {
                setUniform(program, name.c_str(), value);
            }
        }
        return program;
    }

    static void setUniform(QOpenGLShaderProgram& program, const char* name, const QVariant& value) {
        switch (value.typeId()) {
            case QMetaType::Int:
                program.setUniformValue(name, value.toInt());
                break;
            case QMetaType::QVector2D:
                program.setUniformValue(name, value.value<QVector2D>());
                break;
            case QMetaType::QVector3D:
                program.setUniformValue(name, value.value<QVector3D>());
                break;
            case QMetaType::QMatrix4x4:
                program.setUniformValue(name, value.value<QMatrix4x4>());
                break;
            default:
                program.setUniformValue(name, value.toFloat());
        }
    }

    Draw drawOf(const Mesh& mesh, const Coat& coat, const QString& vertex, const QString& fragment) {
        Draw result{coat, &programOf(vertex, fragment), 0, static_cast<GLsizei>(mesh.corners.size()),
                    coat.picture.bytes().empty() ? 0 : pictureOf(coat.picture)};
        glGenVertexArrays(1, &result.vertexArray);
        glBindVertexArray(result.vertexArray);
        const auto upload = [&](GLenum target, const auto& items) {
            GLuint buffer = 0;
            glGenBuffers(1, &buffer);
            glBindBuffer(target, buffer);
            glBufferData(target, static_cast<GLsizeiptr>(std::span(items).size_bytes()), items.data(), GL_STATIC_DRAW);
        };
        upload(GL_ARRAY_BUFFER, mesh.vertices);
        upload(GL_ELEMENT_ARRAY_BUFFER, mesh.corners);
        for (const VertexField& field : kVertexFields) {
            result.program->enableAttributeArray(field.name);
            result.program->setAttributeBuffer(field.name, field.isBytes ? GL_UNSIGNED_BYTE : GL_FLOAT,
                                               static_cast<int>(field.offset), static_cast<int>(field.count),
                                               sizeof(Vertex));
        }
        return result;
    }

    void submit(const Draw& each, GLuint firstTexture, GLuint secondTexture) {
        each.program->bind();
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D, firstTexture);
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, secondTexture);
        glBindVertexArray(each.vertexArray);
        glDrawElements(GL_TRIANGLES, each.corners, GL_UNSIGNED_INT, nullptr);
    }

    Uniforms m_uniforms;
    std::map<QString, QOpenGLShaderProgram> m_programs;
    /// Glass comes last.
    std::vector<Draw> m_draws;
    Draw m_finish;
    GLuint m_shadows = 0;
    GLuint m_colour = 0;
    GLuint m_depth = 0;
    GLuint m_eye = 0;
    GLuint m_result = 0;
};

/// Sample 0 is what is drawn while anything moves, and the later ones refine it.
void sceneFrame(benchmark::State& state, int sample) {
    Studio studio(state);
    studio.scene.draw(studio.shot, kPixels, sample);
    studio.context.makeCurrent(&studio.surface);
    // A copy to so small a target costs nothing, and has to wait for the image.
    const QOpenGLFramebufferObject target(1, 1);
    while (state.KeepRunning()) {
        studio.scene.draw(studio.shot, kPixels, sample);

        studio.context.makeCurrent(&studio.surface);
        studio.scene.blitTo(target.handle());
        studio.context.functions()->glFinish();
    }
}

void plainFrame(benchmark::State& state) {
    Studio studio(state);
    studio.context.makeCurrent(&studio.surface);
    PlainRenderer renderer(studio);
    renderer.draw();
    while (state.KeepRunning()) {
        renderer.draw();
    }
    if (!renderer.hasDrawn()) {
        state.SkipWithError("Nothing was drawn");
    }
}

void plans(benchmark::internal::Benchmark* each) {
    each->Arg(0)->Arg(22)->Iterations(60)->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(sceneFrame, moving, 0)->Apply(plans);
BENCHMARK_CAPTURE(sceneFrame, resting, 1)->Apply(plans);
BENCHMARK(plainFrame)->Apply(plans);

}  // namespace
}  // namespace clearspan::test
