package dev.counterfoil.desktop;

import dev.counterfoil.desktop.activity.ActivityTab;
import dev.counterfoil.desktop.backup.BackupStatus;
import dev.counterfoil.desktop.files.ImportForm;
import dev.counterfoil.desktop.found.FoundSection;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.periods.PeriodsTab;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javafx.scene.Node;

/** The places in the main window that the screens of the sub-packages plug into. */
final class Parts {
    /** A tab beside the history, built when it is first shown. */
    record Page(String id, String title, Function<Desk, Node> content) {}

    private Parts() {}

    /** The tabs after History. */
    static List<Page> tabs() {
        Messages text = Messages.of(Parts.class);
        return List.of(
                new Page("periods-tab", text.get("tab.periods"), PeriodsTab::new),
                new Page("activity-tab", text.get("tab.activity"), ActivityTab::new));
    }

    /** What the sidebar shows beneath the counters. */
    static List<Node> sidebarSections(Desk desk) {
        return List.of(new FoundSection(desk));
    }

    /** The right-hand side of the status bar. */
    static List<Node> statusItems(Desk desk) {
        return List.of(BackupStatus.of(desk));
    }

    /** The actions offered while the book has no counter; the first is the main one. */
    static List<String> emptyActions() {
        return List.of("new-counter", "import");
    }

    /** Takes a file that was dropped on the window. */
    static void dropped(Desk desk, Path file) {
        ImportForm.show(desk, file);
    }
}
