package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.View;
import dev.counterfoil.values.FilterWords;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Keeps what the list shows as one of the counter's views, or removes a view. */
final class ViewForm {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    private ViewForm() {}

    /** {@code shown} is the view whose tab is open, if any. */
    static void show(BookSession session, Filter query, @Nullable View shown) {
        Counter counter = session.counter();
        Form form = session.form(TEXT.get("view.title", counter.name()));
        form.note(TEXT.get("view.text", ScreenTexts.say(FilterWords.of(query, counter.today()))));
        Field<TextField> name =
                form.text("view-name", TEXT.get("view.name")).holding(shown == null ? null : shown.name());
        if (shown != null) {
            form.button(
                    "remove-view",
                    TEXT.get("view.remove"),
                    () -> session.lostAnswers()
                            .write(
                                    TEXT.get("view.remove"),
                                    book -> book.changeViews(
                                            counter.name(), settings -> settings.removeView(shown.name())),
                                    entry -> {
                                        form.close();
                                        session.done(ScreenTexts.say(Message.of("view.removed", shown.name())));
                                    },
                                    form::error));
        }
        form.write(
                        TEXT.get("view.save"),
                        () -> {
                            View view = name.read(text -> View.of(text, query));
                            return book -> book.changeViews(counter.name(), settings -> settings.view(view));
                        },
                        entry -> session.done(ScreenTexts.say(Message.of("view.saved", name.text()))))
                .show();
    }
}
