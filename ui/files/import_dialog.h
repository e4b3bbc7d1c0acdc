// Asks what a DXF drawing does not say itself, and shows the result of each answer.
#pragma once

#include <QDialog>
#include <future>
#include <stop_token>
#include "core/io/dxf/dxf.h"
#include "ui/files/import_preview.h"

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPushButton;

namespace clearspan {

class ImportDialog : public QDialog {
    Q_OBJECT
public:
    /// `drawing` must outlive the dialog.
    ImportDialog(const dxf::Drawing& drawing, DrawingOptions options, const QString& fileName, QWidget* parent);
    ~ImportDialog() override;

    /// For when the dialog has been accepted.
    LoadedPlan takePlan() { return std::move(m_shown.loaded).value(); }
    void accept() override;

private:
    struct Attempt {
        DrawingOptions used;
        std::optional<LoadedPlan> loaded;
        std::string failure;
        PreviewScene scene;
    };

    static Attempt attempt(const dxf::Drawing& drawing, const DrawingOptions& options, const Progress& progress);

    QWidget* makeForm();
    void listLayers();
    void readLayers();
    /// False, with a message, if a field holds no length.
    bool readLengths();
    /// Makes the plan again on another thread, and gives up on any that is being made.
    void tryAgain();
    void takeAttempt();
    void showAttempt();

    const dxf::Drawing& m_drawing;
    DrawingOptions m_options;
    Attempt m_shown;
    std::future<Attempt> m_running;
    std::stop_source m_stop;
    bool m_acceptsWhenDone = false;

    ImportPreview* m_preview;
    QComboBox* m_unit;
    QLabel* m_size;
    QListWidget* m_layers;
    QLineEdit* m_height;
    QLineEdit* m_thickness;
    QPushButton* m_wholeSheet;
    QLabel* m_result;
    QPushButton* m_import = nullptr;
};

}  // namespace clearspan
