package dev.counterfoil.ledger.rules;

import dev.counterfoil.model.Message;
import java.util.List;

/** Shortens a list for a message, and says how many are left out. */
public final class Abridged {
    private Abridged() {}

    public static Message sentences(List<Message> all, int most) {
        return withRest(Message.sentences(all.stream().limit(most).toList()), all.size() - most);
    }

    public static Message list(List<String> all, int most) {
        return withRest(Message.of("text.plain", all.stream().limit(most).toList()), all.size() - most);
    }

    private static Message withRest(Message shown, int rest) {
        return rest > 0 ? Message.of("text.and-more", shown, rest) : shown;
    }
}
