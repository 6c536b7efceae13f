package dev.counterfoil.desktop.numbers;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.values.EntryWords;
import dev.counterfoil.values.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javafx.beans.binding.BooleanBinding;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;

/** What has happened to the selected number, in plain words, with what can be done to it. */
final class StoryBar extends HBox {
    private record Read(List<Entry> entries, boolean hasTemplate) {}

    static final List<String> ACTIONS =
            List.of("open-file", "copy", "copy-payment", "like", "fill", "correct", "void", "reinstate");

    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    private final BookSession session;
    private final Label story = Ui.named("story", Ui.wrapped(""));
    private final Background.Latest reads;
    private final BooleanProperty hasTemplate = new SimpleBooleanProperty();

    StoryBar(BookSession session) {
        this.session = session;
        reads = session.background().latest();
        getStyleClass().addAll("toolbar-row", "story-bar");
        ScrollPane scroll = Ui.grow(new ScrollPane(story));
        scroll.setFitToWidth(true);
        scroll.setMinHeight(0);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setAccessibleText(TEXT.get("story"));
        scroll.setFocusTraversable(false);
        getChildren().add(scroll);
        for (String id : ACTIONS) {
            Button button = Ui.styled(session.button(id), Styles.SMALL);
            BooleanBinding useful = session.when(() -> session.action(id).isPossible(session)
                    && !(id.equals("fill") && session.selectedNumbers().get().size() == 1)
                    && !(id.equals("void") && NumberForms.selectedIs(session, Allocation.Status.VOID)));
            getChildren().add(Ui.showWhen(button, id.equals("open-file") ? useful.and(hasTemplate) : useful));
        }
        Ui.whileShown(this, this::read, session.selectedNumbers());
    }

    private void read() {
        List<Allocation> rows = session.selectedNumbers().get();
        Ui.show(this, !rows.isEmpty());
        reads.drop();
        story.setText(session.findCounter()
                .filter(counter -> rows.size() > 1)
                .map(counter -> TEXT.get("story.selected", rows.size()) + "    "
                        + String.join(
                                "    ",
                                ValueTexts.sums(counter.settings(), NumberList.Totals.of(counter.settings(), rows))))
                .orElse("")
                .strip());
        session.findCounter()
                .filter(counter -> rows.size() == 1)
                .ifPresent(counter -> reads.run(
                        () -> new Read(
                                session.book().numbers().story(counter.name(), rows.get(0)),
                                counter.settings().template() != null
                                        || session.workstation()
                                                .documents()
                                                .find(session.book(), counter.name())
                                                .isPresent()),
                        read -> {
                            story.setText(NumberForms.findPaymentReference(session)
                                            .map(reference -> TEXT.get("story.payment", reference) + "\n")
                                            .orElse("")
                                    + tell(read.entries, counter.settings().columns())
                                    + whoCanUndo(rows.get(0)));
                            hasTemplate.set(read.hasTemplate);
                        },
                        failure -> story.setText(session.window().explainCause(failure))));
    }

    /** A clerk has no button for it, and would not know that it can be done. */
    private String whoCanUndo(Allocation row) {
        boolean asksAdmin =
                row.status() == Allocation.Status.VOID && session.may(Role.CLERK) && !session.may(Role.ADMIN);
        return asksAdmin ? "\n" + TEXT.get("story.ask-admin") : "";
    }

    /** The latest comes first, since only a few lines are in sight. */
    private static String tell(List<Entry> entries, List<Column> columns) {
        List<Message> lines = new ArrayList<>();
        entries.forEach(entry -> lines.addAll(0, EntryWords.story(entry, columns, ValueTexts::shown)));
        return lines.stream().map(ScreenTexts::say).collect(Collectors.joining("\n"));
    }
}
