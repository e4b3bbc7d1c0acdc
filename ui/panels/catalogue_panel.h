// The searchable list of ready-made and saved pieces.
#pragma once

#include "ui/view/workspace.h"

class QLineEdit;
class QListWidget;
class QListWidgetItem;

namespace clearspan {

class CataloguePanel : public QWidget {
    Q_OBJECT

public:
    explicit CataloguePanel(Workspace& workspace);

    void refresh();
    void startSearch();
    /// Asks for a name, and adds what is selected to the user's own pieces.
    void saveSelection();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Offer {
        QString name;
        std::shared_ptr<const Plan> fragment;
        bool isOwn = false;
    };

    void fill();
    void addHeading(const QString& category);
    void addOffer(const Offer& offer, const QString& keywords);
    void search();
    void step(int rows);
    void take(const QListWidgetItem* item);
    void showMenu(QPoint at);

    Workspace& m_workspace;
    QLineEdit* m_search;
    QListWidget* m_list;
    QLabel* m_nothing;
    std::map<const QListWidgetItem*, Offer> m_offers;
    /// Empty when the list has to be filled.
    std::optional<DisplayUnits> m_shownIn;
};

}  // namespace clearspan
