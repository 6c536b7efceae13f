package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Logins;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;

/** Prints who has a role, and whose invitation is still unused. */
public final class PeopleTable {
    private PeopleTable() {}

    public static void print(Book book, Output out) {
        TextTable table = out.table(Message.of("sharing.people-headings"));
        for (Logins.Person person : book.logins().people()) {
            JsonLine fields = new JsonLine().put("login", person.login()).put("role", person.role());
            Instant until = person.invitedUntil();
            table.add(
                    until == null ? fields : fields.put("invited-until", until),
                    person.login(),
                    JsonLine.word(person.role()),
                    until == null ? null : invitation(until));
        }
        table.finish();
    }

    private static Message invitation(Instant until) {
        return Message.of(
                until.isAfter(Instant.now()) ? "sharing.invited-until" : "sharing.invitation-expired",
                LocalDate.ofInstant(until, ZoneId.systemDefault()));
    }
}
