// An export as the command line or a script asks for it: by names, and before the plan is known.
#pragma once

#include <QCommandLineParser>
#include <QJsonObject>
#include "app/script_api.h"
#include "app/script_value.h"
#include "ui/output/export.h"

namespace clearspan {

/// The flags of `convert`. Without their dashes, they are the keys of a script's options.
QList<QCommandLineOption> exportFlags();

class ExportRequest {
public:
    /// Throws an Error for options that are malformed.
    ExportRequest(std::string path, const ScriptValue& options);
    /// Throws a UsageError for the same, and an Error if the file cannot be written. `preset` holds the options that no
    /// flag gives.
    static ExportRequest fromFlags(const std::string& path, const QCommandLineParser& parser, QJsonObject preset = {});

    bool needsFonts() const { return m_format->painting != Painting::None; }
    bool needsDisplay() const {
        return m_format->painting == Painting::Png && !m_options.contents.withElevations &&
               (m_picture.view == PictureView::Orbit || m_picture.view == PictureView::Walk);
    }
    /// Writes the file whole or not at all, and returns its warnings. `project` is for when no title is given.
    std::vector<std::string> run(const Document& document, const std::string& project, BackedUp& backedUp) const;
    /// Starts OpenGL for a picture that needs a display, which can be done while its plan is read.
    void startStudio();
    /// Like `run`, for a picture, which makes a document of its own.
    std::vector<std::string> render(BuiltPlan built) const;
    /// Writes the file through `clearspan render`, for a process that was started without a display.
    std::vector<std::string> runInOwnProcess(const Document& document) const;

private:
    ProposalId proposalOf(const Document& document) const;
    bool has(const char* key) const;
    /// What the options say of the title block and the set.
    Job jobFor(const Plan& plan) const;
    Exported exported(const Plan& plan, const Building& building, std::shared_ptr<const Renovation> renovation,
                      const std::string& project, bool isBare) const;
    SheetContents contentsOf(const Plan& plan, const Building& building) const;
    std::vector<std::string> unusedOptions() const;

    std::string m_path;
    const Format* m_format;
    QJsonObject m_given;
    ExportOptions m_options;
    PictureOptions m_picture;
};

}  // namespace clearspan
