package dev.counterfoil.values;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import java.util.Optional;

/**
 * A move of another program's sequence, identity column or counter row.
 *
 * @param sequence its name, as the list of counters shows it
 * @param before its next value before the move
 * @param after its next value after it; beyond the one asked for if others had taken that meanwhile
 * @param statement the SQL that moves it
 */
public record Reseed(String sequence, long before, long after, String statement) {
    /** Says how far the reseed that an entry records had come, if it records one. */
    public static Optional<Message> findStage(Entry entry) {
        return Optional.ofNullable(Detail.STAGE.text(entry)).map(stage -> switch (stage) {
            case "done" -> Message.of("reseed.stage.done");
            case "failed" -> Message.of("reseed.stage.failed");
            default -> Message.of("reseed.stage.intended");
        });
    }

    public static boolean isIntent(Entry entry) {
        return "intended".equals(Detail.STAGE.text(entry));
    }
}
