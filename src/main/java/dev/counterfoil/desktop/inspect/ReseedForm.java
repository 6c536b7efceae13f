package dev.counterfoil.desktop.inspect;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.Preview;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.inspect.ReseedPlan;
import dev.counterfoil.inspect.ReseedRequest;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.ledger.Reseeding;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.tasks.Repairing;
import dev.counterfoil.workstation.SavedConnection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Moves other programs' counters, with one preview and one reason for all; or saves the SQL for someone else to run. */
final class ReseedForm {
    private static final ScreenTexts TEXT = ScreenTexts.of("reseed");

    /** A line of the preview: a move, or a counter that is left, with why. */
    private record Line(String counter, String before, String after, String how) {}

    private final BookSession session;
    private final List<String> names;
    private final Repairing repairing;
    private final Form form;
    private final Field<TextField> next;
    private final Field<TextField> margin;
    private final Field<ComboBox<Optional<SavedConnection>>> like;
    private final CheckBox back;
    private final CheckBox jump;
    private final TableView<Line> lines = Ui.table("reseed-lines", TEXT.get("preview"));
    private final Label detail = Ui.message("reseed-detail", "muted");
    private final Preview<ReseedPlan> preview;
    private final Field<TextField> reason;

    /** Shows the form for some counters, or with no names for all that need it. */
    static void show(BookSession session, List<String> names, Runnable afterwards) {
        Repairing repairing = new Repairing(session.workstation(), session.connection(), session.book());
        session.background()
                .run(
                        () -> Stream.concat(
                                        Stream.of(repairing.usualRecord()),
                                        session.workstation().connections().list().stream())
                                .distinct()
                                .toList(),
                        books -> new ReseedForm(session, names, repairing, books, afterwards).form.show());
    }

    /** The first of the databases is the usual record. */
    private ReseedForm(
            BookSession session,
            List<String> names,
            Repairing repairing,
            List<SavedConnection> databases,
            Runnable afterwards) {
        this.session = session;
        this.names = names;
        this.repairing = repairing;
        form = session.form(names.size() == 1 ? TEXT.get("title.one", names.get(0)) : TEXT.get("title"))
                .widest()
                .dangerous();
        next = form.text("next", TEXT.get("next")).prompt(TEXT.get("next.prompt"));
        margin = form.text("margin", TEXT.get("margin")).prompt("0");
        List<SavedConnection> others = databases.stream()
                .skip(1)
                .filter(other -> !other.equals(session.connection()))
                .toList();
        like = form.choice(
                "like",
                TEXT.get("like"),
                Ui.noneOr(others),
                other -> other.map(SavedConnection::name).orElse(TEXT.get("like.none")));
        form.row(next, margin, like);
        Ui.show(next, names.size() == 1);
        Ui.show(like, !others.isEmpty());
        back = form.check("back", TEXT.get("back"));
        lines.getColumns()
                .addAll(List.of(
                        Ui.column(Overview.TEXT.get("column.counter"), Line::counter),
                        Ui.column(TEXT.get("before"), Line::before),
                        Ui.column(TEXT.get("after"), Line::after),
                        Ui.column(TEXT.get("how"), Line::how)));
        IntStream.range(0, 4).forEach(i -> lines.getColumns().get(i).setPrefWidth(i == 0 ? 230 : i == 3 ? 420 : 140));
        lines.setFixedCellSize(26);
        lines.getSelectionModel()
                .selectedItemProperty()
                .addListener((line, before, now) -> detail.setText(now == null ? "" : now.how));
        preview = new Preview<>(session.window(), form, this::prepare, this::display, lines, detail);
        jump = form.check("allow-jump", TEXT.get("jump"));
        Ui.show(jump, false);
        reason = form.reason();
        Field<ComboBox<SavedConnection>> record = form.choice(
                "record-in",
                TEXT.get("record"),
                Stream.concat(databases.stream().limit(1), others.stream()).toList(),
                ConnectionLabels::title);
        form.row(reason, record);
        form.button("save-sql", TEXT.get("save"), this::save)
                .disableProperty()
                .bind(form.submitButton().disabledProperty().or(back.selectedProperty()));
        form.submit(
                TEXT.get("verb"),
                () -> {
                    ReseedPlan plan = preview.current();
                    String why = reason.read(Texts::reason);
                    Repairing.Elsewhere book =
                            new Repairing.Elsewhere(record.control().getValue(), null);
                    return () -> repairing.run(plan, why, book, null);
                },
                outcome -> {
                    afterwards.run();
                    session.refresh();
                    tell(outcome);
                });
        Field.onChange(preview::changed, next, margin, like);
        Stream.of(back, jump)
                .forEach(box -> box.selectedProperty().addListener((selected, before, now) -> preview.refresh()));
        preview.refresh();
    }

    private Background.Job<ReseedPlan> prepare() {
        Long wanted = number(next);
        long room = Objects.requireNonNullElse(number(margin), 0L);
        Optional<SavedConnection> source = like.control().getValue();
        boolean goesBack = back.isSelected();
        boolean mayJump = jump.isSelected();
        return progress -> repairing.plan(new ReseedRequest(
                names,
                wanted,
                room,
                source.map(other -> new ReseedRequest.Source(
                                other.name(), session.workstation().use(other, null, Book::foundCounters)))
                        .orElse(null),
                goesBack,
                mayJump));
    }

    private static @Nullable Long number(Field<TextField> field) {
        try {
            return field.optionalNumber();
        } catch (Field.Invalid e) {
            throw new InvalidInputException(Message.plain(String.valueOf(e.getMessage())));
        }
    }

    /** What is left comes first, where it cannot be overlooked. */
    private boolean display(ReseedPlan plan) {
        lines.getItems()
                .setAll(Stream.concat(
                                plan.left().entrySet().stream()
                                        .map(left -> new Line(
                                                left.getKey(),
                                                "",
                                                TEXT.get("stays"),
                                                ScreenTexts.say(left.getValue().description()))),
                                plan.moves().stream()
                                        .map(move -> new Line(
                                                move.sequence(),
                                                Formats.count(move.before()),
                                                Formats.count(move.after()),
                                                move.statement())))
                        .toList());
        lines.setPrefHeight(26 * Math.min(7, lines.getItems().size()) + 36);
        Ui.show(lines, !lines.getItems().isEmpty());
        if (!plan.left().isEmpty()) {
            lines.getSelectionModel().selectFirst();
        }
        Ui.show(jump, plan.questionsJump() || jump.isSelected());
        preview.say(
                TEXT.get("summary", plan.moves().size(), plan.left().size())
                        + (plan.notCompared() == 0
                                ? ""
                                : " "
                                        + ScreenTexts.say(
                                                Message.counted("reseed.others-not-compared", plan.notCompared()))),
                plan.left().isEmpty() ? Styles.ACCENT : Styles.WARNING);
        return !plan.moves().isEmpty();
    }

    private void save() {
        ReseedPlan plan = preview.current();
        String why = reason.read(Texts::reason);
        session.choosers()
                .save(TEXT.get("save"), "reseed.sql", "sql")
                .ifPresent(file ->
                        form.save(() -> repairing.writeScript(plan, why, file), Overview.TEXT.get("saved", file)));
    }

    private void tell(Reseeding.Outcome outcome) {
        String done = TEXT.get("done", outcome.moves().size(), outcome.left().size());
        if (outcome.left().isEmpty()) {
            session.notice(done);
            return;
        }
        Form left = session.form(done).wide();
        TextArea why = new TextArea(outcome.left().values().stream()
                .map(failure -> ScreenTexts.say(failure.description()))
                .collect(Collectors.joining("\n")));
        why.setEditable(false);
        why.setWrapText(true);
        left.field("reseed-left", TEXT.get("left"), why);
        left.show();
    }
}
