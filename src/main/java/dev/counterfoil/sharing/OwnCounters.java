package dev.counterfoil.sharing;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Overlap;
import dev.counterfoil.values.Sha256;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Keeps a colleague's own book from giving the numbers of the office's, which they have joined. */
public record OwnCounters(Workstation workstation, SavedConnection office) {
    /** Notes that the connection has just been joined, so that the books are compared when it is next opened. */
    void joined() {
        workstation.preferences().put(key(), "joined");
    }

    /**
     * Archives each of this computer's own counters that can meet one of the office's, and says so. It does that after
     * joining, and whenever the office's patterns or the own book have changed.
     */
    public List<Message> stopThoseThatMeet(Book book) {
        Optional<String> compared = workstation.preferences().find(key());
        if ((compared.isEmpty() && office.findSharer().isEmpty())
                || !workstation.hasLocalBook()
                || workstation.isOwn(office)
                || !workstation.settings().allowsPrivateBook()) {
            return List.of();
        }
        List<Settings> theirs;
        try {
            theirs = book.counters().stream().map(Counter::settings).toList();
        } catch (CounterfoilException e) {
            // Whatever the book was opened for will say why it cannot be read.
            return List.of();
        }
        List<Message> told = new ArrayList<>();
        if (!compared.equals(Optional.of(fingerprint(theirs)))) {
            try (Book own = workstation.open(workstation.local(), Options.defaults())) {
                // One that took the place of the office's is no other book, and the copy keeps the two from meeting.
                boolean apart = own.describe().status() == Database.Status.LIVE
                        && !own.copies().bookId().equals(book.copies().bookId());
                own.counters().stream()
                        .filter(counter -> !counter.settings().archived() && apart)
                        .forEach(counter -> stopIfItMeets(own, counter, theirs).ifPresent(told::add));
            } catch (CounterfoilException e) {
                return List.of(Message.of(
                        "invitation.own-book-unchecked", e.description().causeOnly()));
            }
            workstation.preferences().put(key(), fingerprint(theirs));
        }
        return told;
    }

    private String fingerprint(List<Settings> theirs) {
        return Sha256.hex(workstation.localBookChangedAt() + " "
                + theirs.stream()
                        .map(each -> each.pattern() + " " + each.codes() + " " + each.paymentScheme())
                        .toList());
    }

    private Optional<Message> stopIfItMeets(Book own, Counter counter, List<Settings> theirs) {
        Optional<Message> why = theirs.stream()
                .filter(other -> Overlap.findNumber(counter.settings(), other, counter.today())
                        .or(() -> Overlap.findReference(counter.settings(), other, counter.today()))
                        .isPresent())
                .findFirst()
                .map(other ->
                        Message.of("invitation.own-counter-stopped", counter.name(), other.name(), office.name()));
        why.ifPresent(reason -> own.change(
                counter.name(),
                settings -> settings.archived(true),
                Language.current().say(reason)));
        return why;
    }

    private String key() {
        return "compared." + office.name();
    }
}
