package dev.counterfoil.desktop.numbers;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.StoredMessage;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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

    static final List<String> ACTIONS = List.of("open-file", "copy", "copy-payment", "correct", "void", "reinstate");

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
                    && !(id.equals("void") && NumberForms.selectedIs(session, Allocation.Status.VOID)));
            getChildren().add(Ui.showWhen(button, id.equals("open-file") ? useful.and(hasTemplate) : useful));
        }
        Ui.whileShown(this, this::read, session.selectedNumbers());
    }

    private void read() {
        List<Allocation> rows = session.selectedNumbers().get();
        Ui.show(this, !rows.isEmpty());
        reads.drop();
        story.setText(rows.size() > 1 ? TEXT.get("story.selected", rows.size()) : "");
        session.findCounter()
                .filter(counter -> rows.size() == 1)
                .ifPresent(counter -> reads.run(
                        () -> new Read(
                                session.book().numbers().story(counter.name(), rows.get(0)),
                                session.workstation()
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
        List<String> lines = new ArrayList<>();
        entries.forEach(entry -> lines.addAll(0, sentences(entry, columns)));
        return String.join("\n", lines);
    }

    private static List<String> sentences(Entry entry, List<Column> columns) {
        String when = Formats.dateTime(entry.at());
        String who = entry.person();
        Message why = StoredMessage.reason(entry);
        List<String> lines = new ArrayList<>();
        switch (entry.kind()) {
            case ISSUE, IMPORT, RECORD, RESERVE, VOID, REINSTATE ->
                lines.add(TEXT.get(
                        "story." + entry.kind().word(),
                        when,
                        who,
                        why != null ? ScreenTexts.say(why) : entry.reference()));
            case CORRECT -> {
                String reference = Objects.toString(Detail.REFERENCE_BEFORE.text(entry), "");
                LocalDate date = Column.findDate(Detail.DATE_BEFORE.text(entry)).orElse(null);
                if (!reference.equals(Objects.toString(entry.reference(), ""))) {
                    lines.add(TEXT.get(
                            "story.correct.reference",
                            when,
                            who,
                            reference,
                            Objects.toString(entry.reference(), ""),
                            entry.reason()));
                }
                if (!Objects.equals(date, entry.date())) {
                    lines.add(TEXT.get(
                            "story.correct.date",
                            when,
                            who,
                            date == null ? "–" : Formats.date(date),
                            Formats.date(entry.date()),
                            entry.reason()));
                }
            }
            case NOTE -> {
                Map<Integer, String> values = Column.valuesIn(entry);
                for (Column column : columns) {
                    if (values.containsKey(column.id())) {
                        String before = ValueTexts.shown(
                                column, Detail.VALUE_BEFORE.each(entry).get(Integer.toString(column.id())));
                        String after = ValueTexts.shown(column, values.get(column.id()));
                        lines.add(TEXT.get(
                                after.isEmpty() ? "story.cleared" : before.isEmpty() ? "story.set" : "story.changed",
                                when,
                                who,
                                column.title(),
                                before,
                                after));
                    }
                }
            }
            default -> {}
        }
        return lines;
    }
}
