#include "ui/panels/catalogue_panel.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include "core/base/error.h"
#include "core/base/phrase.h"
#include "core/derive/catalogue.h"
#include "core/editor/actions.h"
#include "core/sheets/thumbnail.h"
#include "ui/panels/own_pieces.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/panel_parts.h"
#include "ui/widgets/theme.h"

namespace clearspan {
namespace {

constexpr int kPreview = 48;
/// Previews are drawn larger than they are shown, which smooths their edges.
constexpr int kDrawnPreview = 2 * kPreview;

QIcon previewOf(const Plan& fragment) {
    const std::vector<std::uint32_t> pixels = thumbnailOf(fragment, kDrawnPreview);
    QImage image(kDrawnPreview, kDrawnPreview, QImage::Format_ARGB32);
    std::memcpy(image.bits(), pixels.data(), pixels.size() * sizeof(pixels[0]));
    const QPixmap picture = QPixmap::fromImage(image);
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

/// Width, depth and height, as a shop gives them.
QString sizesOf(const Plan& fragment, DisplayUnits units) {
    const bool isOneBox = fragment.all<Box>().size() == 1 && fragment.all<Wall>().empty();
    const Vec3 size = isOneBox ? fragment.all<Box>().begin()->second.size : Building(fragment).bounds().size();
    const auto bare = [&](double metres) {
        return QString::fromStdString(formatBareLength(metres, units)).remove(QRegularExpression("\\.0+$"));
    };
    return bare(size.x) + " × " + bare(size.z) + " × " + bare(size.y);
}

}  // namespace

CataloguePanel::CataloguePanel(Workspace& workspace)
    : m_workspace(workspace),
      m_search(new QLineEdit),
      m_list(new QListWidget),
      m_nothing(makeLabel("note", tr("Nothing matches. The Box tool draws a block of any size."))) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 8, 8, 0);
    layout->addWidget(m_search);
    layout->addWidget(m_nothing);
    layout->addWidget(m_list);
    m_search->setObjectName("search");
    m_search->setPlaceholderText(tr("Search furniture (I)"));
    m_search->setAccessibleName(tr("Search furniture"));
    addClearButton(m_search);
    m_search->installEventFilter(this);
    m_list->setObjectName("catalogue");
    m_list->setAccessibleName(tr("Furniture"));
    m_list->setIconSize({kPreview, kPreview});
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_list->setContextMenuPolicy(Qt::CustomContextMenu);
    m_list->viewport()->installEventFilter(this);
    connect(m_search, &QLineEdit::textChanged, this, &CataloguePanel::search);
    connect(m_list, &QWidget::customContextMenuRequested, this, &CataloguePanel::showMenu);
}

void CataloguePanel::refresh() {
    const DisplayUnits units = m_workspace.editor().document().plan().units();
    if (isVisible() && std::exchange(m_shownIn, units) != units) {
        fill();
    }
}

void CataloguePanel::startSearch() {
    m_search->setFocus();
    m_search->selectAll();
}

void CataloguePanel::fill() {
    m_list->clear();
    m_offers.clear();
    const QStringList own = ownPieceNames();
    if (!own.empty()) {
        addHeading(tr("My pieces"));
    }
    for (const QString& name : own) {
        try {
            addOffer({name, std::make_shared<const Plan>(loadOwnPiece(name)), true}, tr("my pieces"));
        } catch (const Error& error) {
            m_workspace.say(QString::fromUtf8(error.what()), true);
        }
    }
    std::string category;
    for (const Piece& piece : cataloguePieces()) {
        if (std::exchange(category, piece.category) != piece.category) {
            addHeading(tr(category.c_str()));
        }
        addOffer({tr(piece.box.name.c_str()), std::make_shared<const Plan>(fragmentOf(piece.box))},
                 tr(category.c_str()) + " " + tr(piece.alsoCalled.c_str()));
    }
    search();
}

void CataloguePanel::addHeading(const QString& category) {
    auto* item = new QListWidgetItem(category.toUpper(), m_list);
    item->setFlags(Qt::NoItemFlags);
    item->setFont(theme::noteFont());
    item->setForeground(theme::muted());
}

void CataloguePanel::addOffer(const Offer& offer, const QString& keywords) {
    auto* item = new QListWidgetItem(previewOf(*offer.fragment),
                                     offer.name + "\n" + sizesOf(*offer.fragment, m_shownIn.value()), m_list);
    item->setData(Qt::UserRole, item->text() + " " + keywords);
    m_offers[item] = offer;
}

void CataloguePanel::search() {
    const QStringList words = m_search->text().simplified().split(' ', Qt::SkipEmptyParts);
    const auto holdsWords = [&](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    QListWidgetItem* best = nullptr;
    int bestRank = 0;
    for (int row = 0; row < m_list->count(); ++row) {
        QListWidgetItem* item = m_list->item(row);
        item->setHidden(!holdsWords(item->data(Qt::UserRole).toString()));
        // "Bath" should find the bath before the rest of the bathroom, and "chair" the chair before the armchair.
        const QString name = item->text().section('\n', 0, 0);
        const bool hasWord = !words.empty() && holdsWords(name) &&
                             name.split(QRegularExpression("\\W")).contains(words.last(), Qt::CaseInsensitive);
        const int rank = item->isHidden() || words.empty() ? 0 : hasWord ? 3 : holdsWords(name) ? 2 : 1;
        if (rank > bestRank) {
            best = item;
            bestRank = rank;
        }
    }
    m_list->setCurrentItem(best);
    m_nothing->setVisible(!words.empty() && best == nullptr);
}

void CataloguePanel::step(int rows) {
    for (int row = m_list->currentRow() + rows; row >= 0 && row < m_list->count(); row += rows) {
        if (!m_list->item(row)->isHidden() && m_offers.contains(m_list->item(row))) {
            m_list->setCurrentRow(row);
            return;
        }
    }
}

void CataloguePanel::take(const QListWidgetItem* item) {
    if (const auto offer = m_offers.find(item); offer != m_offers.end()) {
        m_workspace.act([&] {
            m_workspace.editor().startPlacing(offer->second.fragment,
                                              phrase("Add %1", offer->second.name.toStdString()));
        });
        m_workspace.focusPane();
    }
}

bool CataloguePanel::eventFilter(QObject* watched, QEvent* event) {
    if (watched == m_search) {
        const int key = event->type() == QEvent::KeyPress ? static_cast<QKeyEvent*>(event)->key() : 0;
        if (key == Qt::Key_Return || key == Qt::Key_Enter) {
            take(m_list->currentItem());
        } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
            step(key == Qt::Key_Down ? 1 : -1);
        } else if (key == Qt::Key_Escape) {
            m_search->clear();
            m_workspace.focusPane();
        }
        return false;
    }
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (mouse == nullptr) {
        return false;
    }
    const bool isDrop = event->type() == QEvent::MouseButtonRelease && mouse->button() == Qt::LeftButton;
    const bool isCarry = event->type() == QEvent::MouseMove && mouse->buttons().testFlag(Qt::LeftButton);
    if (event->type() == QEvent::MouseButtonPress && mouse->button() == Qt::LeftButton) {
        take(m_list->itemAt(mouse->pos()));
    } else if (isDrop || isCarry) {
        m_workspace.carryTo(mouse->globalPosition().toPoint(), isDrop);
    }
    return isCarry;
}

void CataloguePanel::showMenu(QPoint at) {
    const auto offer = m_offers.find(m_list->itemAt(at));
    if (offer == m_offers.end() || !offer->second.isOwn) {
        return;
    }
    const QString name = offer->second.name;
    QMenu menu(this);
    menu.addAction(tr("Remove from My Pieces…"));
    if (menu.exec(m_list->viewport()->mapToGlobal(at)) != nullptr &&
        ask(this, tr("Remove a piece"), tr("Remove %1 from My pieces? Plans that use it keep their copies.").arg(name),
            {tr("Remove"), tr("Cancel")}) == 0) {
        m_shownIn.reset();
        m_workspace.act([&] { removeOwnPiece(name); });
    }
}

void CataloguePanel::saveSelection() {
    const Editor& editor = m_workspace.editor();
    Plan fragment = fragmentOfSelection(editor);
    const std::optional<BoxId> box = selectedBox(editor);
    bool named = false;
    const QString name =
        QInputDialog::getText(this, tr("Save to My pieces"), tr("Name of the piece:"), QLineEdit::Normal,
                              box ? QString::fromStdString(editor.document().plan()[*box].name) : QString(), &named)
            .simplified();
    if (!named) {
        return;
    }
    // A lone piece is kept facing the front, as the ready-made ones are.
    for (const auto& [id, each] : Table<Box>(fragment.all<Box>())) {
        if (box && !each.parent) {
            fragment.modify(id, [&](Box& root) {
                root.name = name.toStdString();
                root.angle = 0.0;
            });
        }
    }
    saveOwnPiece(name, fragment);
    m_shownIn.reset();
    m_search->clear();
    m_workspace.say(tr("%1 is now in the furniture list, under My pieces.").arg(name), false);
}

}  // namespace clearspan
