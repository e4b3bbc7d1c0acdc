#include <filesystem>
#include "core/edit/boxes.h"
#include "core/edit/group_edits.h"
#include "core/io/models/model_file.h"
#include "core/query/snap.h"
#include "tests/support/drawings.h"
#include "tests/support/files.h"
#include "tests/support/plans.h"

namespace clearspan::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

/// One triangle, (0,0,0) (1,0,0) (0,2,0), in a node that is moved and scaled.
std::string gltf(const std::string& buffer, const std::string& count = "3") {
    return R"({"asset":{"version":"2.0"},"scenes":[{"nodes":[0]}],"nodes":[{"children":[1],"translation":[5,0,0]},{"mesh":0,"scale":[3,1,1]}],)"
           R"("meshes":[{"primitives":[{"attributes":{"POSITION":0},"material":0}]}],"materials":[{"pbrMetallicRoughness":{"baseColorFactor":[1,0,0,1]}}],)"
           R"("accessors":[{"bufferView":0,"componentType":5126,"type":"VEC3","count":)" +
           count + R"(}],"bufferViews":[{"buffer":0,"byteLength":36}],"buffers":[{"byteLength":36,"uri":")" + buffer +
           "\"}]}";
}

std::string triangleBytes() {
    const std::array<float, 9> numbers{0, 0, 0, 1, 0, 0, 0, 2, 0};
    return {reinterpret_cast<const char*>(numbers.data()), sizeof numbers};
}

TEST(Models, AnObjFindsItsMaterialsAndPictures) {
    const Folder folder;
    folder.write(
        "my colours.mtl",
        "newmtl Dark oak\r\nKd 0 0 1\r\nmap_Kd C:\\old\\oak.png\r\nnewmtl pane\r\nd 0.3\r\nmap_Kd gone.png\r\n");
    folder.write("oak.png", twoPixelPng());
    const LoadedModel loaded = openModel(folder.write(
        "a.OBJ",
        "\xEF\xBB\xBFmtllib my colours.mtl\nv 0 0 0\nv 1 0 0\nv 0 1 \\\n0\nvt 0 0\nusemtl Dark oak\nf 1/1 2/1 3/1\n" +
            objBlock({}, Vec3(2.0), "pane")));
    ASSERT_EQ(loaded.appearance.materials.size(), 2U);
    EXPECT_EQ(loaded.appearance.materials[0].texture.value().image.bytes(), twoPixelPng());
    EXPECT_NEAR(loaded.appearance.materials[1].opacity, 0.3, 1e-6);
    EXPECT_EQ(loaded.appearance.model->at(1).points.size(), 24U) << "a block's edges stay sharp";
    EXPECT_THAT(loaded.missing, ElementsAre("gone.png"));
}

TEST(Models, AGltfIsPlacedByItsNodes) {
    const Folder folder;
    folder.write("a.bin", triangleBytes());
    const LoadedModel loaded = openModel(folder.write("a.gltf", gltf("a.bin")));
    EXPECT_THAT(loaded.bounds.high, isNear(Vec3(8.0, 2.0, 0.0)));
    EXPECT_EQ(loaded.appearance.materials.at(0).colour, Colour{0xFF0000});
}

/// The triangle, with the first of each pair in its JSON changed to the second.
LoadedModel changedTriangle(const std::vector<std::pair<std::string, std::string>>& changes) {
    std::string text = gltf("a.bin");
    for (const auto& [from, to] : changes) {
        text.replace(text.find(from), from.size(), to);
    }
    return readGltf(text, [](const std::string& /*path*/) { return Blob(triangleBytes()); });
}

TEST(Models, PointsMayCarryTheColour) {
    // The points' coordinates serve as their colours, whose mean is (1/3, 2/3, 0).
    const std::pair<std::string, std::string> coloured{R"("POSITION":0)", R"("POSITION":0,"COLOR_0":0)"};
    EXPECT_EQ(changedTriangle({coloured, {R"(,"material":0)", ""}}).appearance.materials.at(0).colour,
              Colour{0x9CD500});
    EXPECT_EQ(changedTriangle({coloured}).appearance.materials.at(0).colour, Colour{0x9C0000});

    const LoadedModel scan = readObj(
        "v 0 0 0 1 0 0\nv 1 0 0 1 0 0\nv 0 1 0 1 0 0\nv 0 0 1 0 0 1\nv 1 0 1 0 0 1\nv 0 1 1 0 0 1\nf 1 2 3\nf 4 5 6\n",
        {});
    EXPECT_THAT(scan.appearance.materials, ElementsAre(Material{{0xFF0000}}, Material{{0x0000FF}}));
}

TEST(Models, ARequiredExtensionIsReadOrRefused) {
    const auto needing = [](const std::string& name) {
        return std::pair<std::string, std::string>(R"("scenes")",
                                                   R"("extensionsRequired":[")" + name + R"("],"scenes")");
    };
    const LoadedModel glossy = changedTriangle(
        {needing("KHR_materials_pbrSpecularGlossiness"),
         {R"("pbrMetallicRoughness")",
          R"("extensions":{"KHR_materials_pbrSpecularGlossiness":{"diffuseFactor":[0,0,1,1]}},"pbrMetallicRoughness")"}});
    EXPECT_EQ(glossy.appearance.materials.at(0).colour, Colour{0x0000FF});
    const LoadedModel copied = changedTriangle(
        {needing("EXT_mesh_gpu_instancing"),
         {R"("mesh":0)", R"("mesh":0,"extensions":{"EXT_mesh_gpu_instancing":{"attributes":{"TRANSLATION":0}}})"}});
    EXPECT_THAT(copied.bounds.high, isNear(Vec3(11.0, 4.0, 0.0)));
    EXPECT_THAT(refusalOf([&] { changedTriangle({needing("KHR_texture_basisu")}); }), HasSubstr("KHR_texture_basisu"));
}

TEST(Models, FaultsAreNamedAndNothingOutsideTheFolderIsRead) {
    const Folder folder;
    std::filesystem::create_directory(folder.path("in"));
    folder.write("a.bin", triangleBytes());
    const auto refusalToOpen = [&](const std::string& name, const std::string& bytes) {
        return refusalOf([&] { openModel(folder.write(name, bytes)); });
    };
    EXPECT_THAT(refusalToOpen("in/a.gltf", gltf("../a.bin")), HasSubstr("not found"));
    EXPECT_THAT(refusalToOpen("a.gltf", gltf("a.bin", "300")), HasSubstr("cut short"));
    EXPECT_THAT(refusalToOpen("a.obj", "v 0 0 0\nf 1 2 3\n"), HasSubstr("a point"));
    EXPECT_THAT(refusalToOpen("a.obj", "hello"), HasSubstr("no faces"));
    EXPECT_THAT(refusalToOpen("a.fbx", "x"), HasSubstr(".glb"));
}

TEST(Models, TheBoxStaysTheTruthAndCopiesKeepTheModel) {
    const Folder folder;
    const Appearance stool =
        openModel(folder.write("a.obj", objBlock({0, 9, 0}, Vec3(10.0)) + objBlock({4, 0, 4}, {6, 9, 6}))).appearance;
    Sketch sketch;
    const BoxId box = sketch.box({}, {0.4, 0.5, 0.4});
    edit(sketch.document, "Dress", [&](Transaction& transaction) { dressBox(transaction, box, stool); });
    EXPECT_THAT(snap(sketch.plan(), sketch.building(), {{0.19, 2.0, 0.19}, -kUp}, {}).value().point,
                isNear(Vec3(0.2, 0.5, 0.2)));
    EXPECT_FALSE(snap(sketch.plan(), sketch.building(), {{0.15, 0.2, 2.0}, {0.0, 0.0, -1.0}}, {}))
        << "beside the leg there is only air";
    EXPECT_EQ(extractGroup(sketch.plan(), Group(std::set{box})).all<Box>().begin()->second.appearance, stool);
    sketch.document.undo();
    EXPECT_FALSE(sketch.plan()[box].appearance);
}

TEST(Models, ValuesNestedWithoutEndAreRefused) {
    const std::string text =
        R"({"asset": {"version": "2.0"}, "extras": )" + std::string(500'000, '[') + std::string(500'000, ']') + "}";
    EXPECT_THAT(refusalOf([&] { readGltf(text, {}); }), testing::HasSubstr("200 deep"));
}

}  // namespace
}  // namespace clearspan::test
