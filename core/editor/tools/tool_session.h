// An editing tool in use. Its preview is a real edit, held open until it is committed or taken back.
#pragma once

#include <functional>
#include "core/editor/editor.h"
#include "core/editor/tools/editing_tool.h"

namespace clearspan {

class ToolSession final : public Interaction {
public:
    using Factory = std::function<std::unique_ptr<EditingTool>()>;

    ToolSession(Editor& editor, Tool tool, Factory factory);

    Tool tool() const override { return m_kind; }
    void show(Activity& activity) const override;
    void hover(const Pointer& pointer) override;
    /// Shows only what is settled, until the pointer is back.
    void leave() override;
    void click(const Pointer& pointer) override;
    AfterRelease rightClick(const Pointer& pointer) override;
    double slopOf(const Pointer& pressed) const override;
    void startDrag(const Pointer& pressed) override;
    bool drag(const Pointer& pressed, const Pointer& pointer) override;
    void drop(const Pointer& pressed, const Pointer& pointer) override;
    bool escape() override;
    /// Keeps what is settled, drops the rest, and leaves the document free until the pointer next moves.
    void interrupt() override;

    /// Makes the preview afresh, as when a setting has changed.
    void update();
    /// Makes the tool ready for a typed value, anchoring it where it is if need be. False if it takes none.
    bool startEntering();
    /// Takes the typed values as a click. Throws an Error if one cannot be read or the result is refused.
    void enter();
    /// False if there is none.
    bool takeBackClick();
    void flip();
    void turn();

    void type(const std::string& entry, const std::string& text);
    std::string typedText(const std::string& entry) const;
    bool hasTyped() const { return !m_typed.empty(); }

    std::size_t clicks() const { return m_tool->clicks(); }
    const ToolCues& cues() const { return m_cues; }
    /// What the preview has made.
    const std::vector<Subject>& made() const { return m_made; }
    const std::string& refusal() const { return m_refusal; }

private:
    std::optional<Aim> aim() const;
    /// With `strict`, text that cannot be read is an Error; otherwise it is only not finished yet.
    void readEntries(Aim& into, bool strict) const;
    /// Returns what was made if the tool is done with, and should make way for selecting it.
    std::optional<std::vector<Subject>> advance();
    void restart();

    Document& m_document;
    View& m_view;
    Tool m_kind;
    Factory m_factory;
    std::unique_ptr<EditingTool> m_tool;
    std::optional<Pointer> m_pointer;
    bool m_away = false;
    std::optional<UndoStep> m_preview;
    ToolCues m_cues;
    std::vector<Subject> m_made;
    std::map<std::string, std::string> m_typed;
    std::string m_refusal;
};

}  // namespace clearspan
