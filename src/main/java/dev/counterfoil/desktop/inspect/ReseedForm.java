package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.FoundSection.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Reseed;
import java.util.Objects;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Moves a native sequence forward, showing the statement first, and sets the database up first if need be. */
public final class ReseedForm {
    private final BookSession session;
    private final String sequence;
    private final Form form;
    private final Background.Latest previews;
    private final Field<TextField> next;
    private final Label outcome = Ui.message("reseed-outcome");
    private final Label statement = Ui.message("reseed-statement", "card");
    private @Nullable Reseed previewed;

    /** Shows the form; {@code proposed} is the next value to begin with, or null for the first past its column. */
    public static void show(BookSession session, String sequence, @Nullable Long proposed, Runnable afterwards) {
        new ReseedForm(session, sequence, proposed, afterwards).form.show();
    }

    private ReseedForm(BookSession session, String sequence, @Nullable Long proposed, Runnable afterwards) {
        this.session = session;
        this.sequence = sequence;
        previews = session.background().latest();
        form = session.form(TEXT.get("reseed.title", sequence)).wide().dangerous();
        next = form.text("next", TEXT.get("next")).hint(TEXT.get("reseed.hint")).holding(proposed);
        form.add(outcome);
        form.add(statement);
        Field<TextField> reason = form.reason();
        boolean setUp = session.database().status() == Database.Status.NOT_SET_UP;
        if (setUp) {
            form.add(Ui.named("reseed-set-up", Ui.wrapped(TEXT.get("reseed.set-up"), "banner", Styles.ACCENT)));
        }
        form.write(
                TEXT.get(setUp ? "reseed.verb.set-up" : "reseed.verb"),
                () -> {
                    long target = Objects.requireNonNull(previewed).after();
                    String why = reason.read(Texts::reason);
                    return book -> {
                        if (setUp) {
                            book.init();
                        }
                        return book.reseeding().reseed(sequence, target, why);
                    };
                },
                done -> {
                    session.notice(TEXT.get("reseed.done", done.sequence(), Long.toString(done.after())));
                    afterwards.run();
                    session.refresh();
                });
        next.control().textProperty().addListener((text, before, after) -> preview());
        preview();
    }

    /** Only what has been previewed can be submitted. */
    private void preview() {
        previews.drop();
        show(null);
        Long wanted;
        try {
            wanted = next.optionalNumber();
        } catch (Field.Invalid shownBeneathIt) {
            return;
        }
        previews.run(
                () -> session.book().reseeding().previewReseed(sequence, wanted),
                this::show,
                failure -> outcome.setText(session.window().explain(failure)));
    }

    private void show(@Nullable Reseed move) {
        previewed = move;
        form.submitButton().setDisable(move == null);
        statement.setText(move == null ? "" : move.statement());
        outcome.setText(
                move == null
                        ? ""
                        : TEXT.get("reseed.preview", Long.toString(move.before()), Long.toString(move.after())));
    }
}
