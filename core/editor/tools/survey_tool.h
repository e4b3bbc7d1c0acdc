// The Survey tool: it asks for one reading after another, and fits the plan to each.
#pragma once

#include "core/editor/editor.h"
#include "core/survey/rounds.h"

namespace clearspan {

class SurveyTool final : public Interaction {
public:
    /// It starts in the selected room, or else in the first that lacks a reading.
    explicit SurveyTool(Editor& editor);

    Tool tool() const override { return Tool::Survey; }
    void show(Activity& activity) const override;
    void click(const Pointer& pointer) override;
    AfterRelease rightClick(const Pointer& pointer) override;
    bool escape() override;
    void catchUp(bool hasPlanChanged) override;

    /// What to type, such as "Kitchen A–B", or what to click.
    std::string question() const;
    /// A line to go under it: how far round the room it is, or why it asks.
    std::string aside() const;
    /// Whether a value can be typed now.
    bool isAsking() const;
    /// The reading that a typed value would replace.
    std::optional<ReadingId> chosen() const;

    /// Takes the text as the reading that is asked for, and goes on. Throws an Error if it cannot be read or is
    /// refused.
    void enter(const std::string& text);
    /// Forwards or back by one reading, whether or not it has been taken.
    void step(int by);
    void nextRoom();
    void choose(ReadingId id);

    const survey::Sketch& sketch() const { return *m_sketch; }
    /// Null before a room is chosen.
    const survey::Space* space() const;

private:
    /// What is asked out of turn.
    struct Detour {
        survey::Step step;
        std::string reason;
    };

    const Plan& plan() const { return editor().document().plan(); }
    const Building& building() const { return editor().document().building(); }
    const survey::Step* asked() const;
    void trace();
    void listSteps(bool isNewRound);
    void enterSpace(const survey::Space& space);
    void goOnFrom(std::size_t index);
    void ask(const Reading& wanted);
    void clearClicks();
    std::optional<Vec2> landmarkUnder(const Pointer& pointer) const;
    std::vector<SurveyCues::Letter> lettersShown() const;
    void clickInRound(const Pointer& pointer, Vec2 point);
    void clickDoor(const Pointer& pointer);
    void take(double metres);
    void commit(const std::string& name, const std::function<void(Transaction&)>& change);
    void askAboutTrouble(const std::map<ReadingId, Verdict>& before);

    /// These three say what the sketch and the steps are of.
    std::uint64_t m_revision = 0;
    SurveyMode m_mode;
    std::optional<std::string> m_mark;
    std::optional<survey::Sketch> m_sketch;
    std::vector<survey::Step> m_steps;
    /// They are chosen once for a room with that many corners, so that the round stays as its sheet was printed.
    std::vector<survey::Address> m_diagonals;
    std::size_t m_cornerCount = 0;
    /// Past the end once there is nothing more to ask.
    std::size_t m_at = 0;
    std::optional<Detour> m_detour;

    /// What has been clicked or typed towards a reading: its first end or its corner, that corner's legs, or doors.
    std::optional<Vec2> m_first;
    std::vector<double> m_legs;
    std::vector<OpeningId> m_doors;
};

}  // namespace clearspan
