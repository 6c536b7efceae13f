package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.Overview.TEXT;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.inspect.Watchlist;
import dev.counterfoil.values.Doubt;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.workstation.Looks;
import java.util.Optional;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import javafx.scene.control.TextField;

/** What an admin says about how a database is checked. This computer keeps it, for the command line too. */
final class WatchlistForms {
    private WatchlistForms() {}

    /** Asks for the thresholds, and for what is ignored. */
    static void limits(BookSession session, Runnable afterwards) {
        session.background().run(() -> looks(session).watchlist(), kept -> {
            Form form = session.form(TEXT.get("limits.title"));
            Field<TextField> warn = form.text("warn", TEXT.get("warn")).holding(kept.warn());
            Field<TextField> critical =
                    form.text("critical", TEXT.get("critical")).holding(kept.critical());
            form.row(warn, critical);
            Field<TextField> ignored = form.text("ignore", TEXT.get("ignore"))
                    .hint(TEXT.get("ignore.hint"))
                    .holding(String.join(", ", kept.ignored()));
            form.submit(
                            TEXT.get("keep"),
                            () -> {
                                Watchlist wanted = kept.with(
                                        warn.number(1, 100),
                                        critical.number(1, 100),
                                        Stream.of(ignored.text().split(",", -1))
                                                .map(String::strip)
                                                .filter(glob -> !glob.isEmpty())
                                                .toList());
                                return Executors.callable(() -> looks(session).keepLimits(wanted));
                            },
                            done -> afterwards.run())
                    .show();
        });
    }

    /** Asks which column a counter fills, and proposes the likely one. */
    static void column(BookSession session, Standing row, Runnable afterwards) {
        session.background()
                .run(
                        () -> Optional.ofNullable(
                                looks(session).watchlist().columns().get(row.name())),
                        named -> {
                            Form form = session.form(TEXT.get("fills.title", row.name()));
                            Field<TextField> column = form.text("fills", TEXT.get("fills"))
                                    .hint(TEXT.get("fills.hint"))
                                    .holding(named.or(() -> Optional.ofNullable(row.found())
                                                    .map(FoundCounter::doubt)
                                                    .map(Doubt::likelyColumn))
                                            .orElse(null));
                            form.submit(
                                            TEXT.get("keep"),
                                            () -> {
                                                String wanted = column.text();
                                                return Executors.callable(() -> looks(session)
                                                        .nameColumn(
                                                                session.book(),
                                                                row.name(),
                                                                wanted.isEmpty() ? null : wanted));
                                            },
                                            done -> afterwards.run())
                                    .show();
                        });
    }

    private static Looks looks(BookSession session) {
        return session.workstation().looks(session.connection());
    }
}
