package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.MapForm.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Settings;
import dev.counterfoil.tasks.Linking;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.FoundCounter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;

/** Makes a found counter one of ours, and sets the database up first if need be. */
final class LinkForm {

    private final Link link;
    private final Form form;
    private final Field<TextField> name;
    private final Field<TextField> pattern;
    private final Field<TextField> feeds;
    private final Field<ComboBox<Link.Holds>> holds;
    private final CheckBox oneAtATime;

    static void show(BookSession session, FoundCounter counter) {
        new LinkForm(session, counter).form.show();
    }

    private LinkForm(BookSession session, FoundCounter counter) {

        link = Objects.requireNonNull(counter.link());
        form = session.form(TEXT.get("link.title", counter.name())).wide();
        name = form.text("name", TEXT.get("link.name"))
                .holding(counter.name().substring(counter.name().indexOf('/') + 1));
        pattern = form.text("pattern", TEXT.get("link.pattern"))
                .hint(TEXT.get("link.pattern.hint"))
                .holding(Objects.requireNonNullElse(counter.pattern(), NumberPattern.PLAIN)
                        .toString());
        form.row(name, pattern);
        feeds = form.text("feeds", MapForm.words(session, "link.feeds"))
                .hint(MapForm.words(session, "link.feeds.hint"))
                .holding(counter.feeds());

        boolean askHolds = counter.ask().contains(FoundCounter.Question.HOLDS);
        holds = holdsField(form);
        holds.control().setValue(askHolds ? null : link.holds());
        Optional.ofNullable(counter.note()).map(ScreenTexts::say).ifPresent(holds::hint);
        Ui.show(holds, askHolds);
        boolean askBlocks = counter.ask().contains(FoundCounter.Question.BLOCK_SIZE);
        oneAtATime = form.check("block-size", TEXT.get("link.block"));

        Ui.show(oneAtATime, askBlocks);

        form.add(Ui.named("link-condition", Ui.wrapped(TEXT.get(link.table() == null ? "link.swaps" : "link.locks"))));
        boolean setUp = session.database().status() == Database.Status.NOT_SET_UP;
        if (setUp) {
            form.add(Ui.named(
                    "link-set-up", Ui.wrapped(MapForm.words(session, "link.set-up"), "banner", Styles.ACCENT)));
        }
        form.write(
                setUp ? MapForm.words(session, "link.verb.set-up") : TEXT.get("link.verb"),
                () -> work(counter, setUp),
                linked -> {
                    session.refresh();
                    session.select(linked);
                    session.notice(TEXT.get("link.done", counter.name()));
                });
    }

    static Field<ComboBox<Link.Holds>> holdsField(Form form) {
        return form.choice(
                "holds", TEXT.get("holds"), List.of(Link.Holds.values()), holds -> TEXT.word("holds", holds));
    }

    private Function<Book, String> work(FoundCounter found, boolean setUp) {
        Settings.Builder builder = name.read(Settings::named).pattern(pattern.read(NumberPattern::parse));
        feeds.read(column -> builder.feeds(column.isEmpty() ? null : column));
        Link.Holds meaning = holds.control().getValue();
        if (meaning == null) {
            throw holds.invalid(TEXT.get("holds.required"));
        }

        Settings settings = builder.link(link.withHolds(meaning))
                .oneAtATime(oneAtATime.isSelected())
                .build();
        return book -> {
            new Linking(settings, Optional.of(found)).run(book, setUp);
            return settings.name();
        };
    }
}
