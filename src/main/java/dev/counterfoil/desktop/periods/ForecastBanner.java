package dev.counterfoil.desktop.periods;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Forecast;
import java.util.Optional;
import javafx.scene.control.Label;

/** Says when a limited range will run out. For a counter with no limit it takes no room, and reads nothing. */
final class ForecastBanner {
    private static final ScreenTexts TEXT = ScreenTexts.of("forecast");

    private ForecastBanner() {}

    static Label of(BookSession session) {
        Label banner = Ui.message("forecast");
        Background.Latest reads = session.background().latest();
        session.follow(
                banner,
                counter -> reads.run(
                        () -> read(session.book(), counter),
                        found -> found.ifPresentOrElse(forecast -> show(banner, forecast), () -> banner.setText(""))));
        return banner;
    }

    private static Optional<Forecast> read(Book book, Counter counter) {
        Settings settings = counter.settings();
        return settings.codes() != null || !Forecast.hasLimit(settings, counter.today())
                ? Optional.empty()
                : Forecast.find(
                        settings,
                        book.codes().nextValue(counter.name(), null, counter.today()),
                        counter.today(),
                        book.activity(counter.name(), Progress.NONE));
    }

    private static void show(Label banner, Forecast forecast) {
        String pace = forecast.runsOut() == null
                ? TEXT.get("pace.no-end")
                : TEXT.get(forecast.restartsFirst() ? "pace.lasts" : "pace.runs-out", Formats.date(forecast.runsOut()));
        boolean ends = forecast.left() == 0 || (forecast.runsOut() != null && !forecast.restartsFirst());
        Ui.say(
                banner,
                ends ? Styles.WARNING : Styles.ACCENT,
                forecast.left() == 0 ? TEXT.get("used-up") : TEXT.counted("left", forecast.left()) + " " + pace);
    }
}
