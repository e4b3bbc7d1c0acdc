// The models and pictures in a home's archive.
#pragma once

#include <map>
#include "core/io/import/report.h"
#include "core/io/import/zip.h"
#include "core/io/models/model_builder.h"
#include "core/io/sh3d/node.h"

namespace clearspan::sh3d {

/// What is missing or cannot be read is reported, and comes back empty.
class Content {
public:
    Content(const Unzipped& archive, Report& report) : m_archive(archive), m_report(report) {}

    std::optional<Blob> picture(const Node& user);
    /// `texture` may be null.
    std::optional<Texture> textureOf(const Node* texture);
    /// The piece's model, turned and painted as the piece says. A tilted one is mirrored already.
    std::optional<Appearance> appearanceOf(const Node& piece);

private:
    const std::optional<LoadedModel>& modelIn(const std::string& entry);
    void repaint(LoadedModel& loaded, const Node& piece);

    const Unzipped& m_archive;
    Report& m_report;
    std::map<std::string, std::optional<LoadedModel>> m_models;
};

bool isTilted(const Node& piece);

}  // namespace clearspan::sh3d
