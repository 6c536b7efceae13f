package dev.counterfoil.workstation;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Message;
import java.util.function.Consumer;

/** Upgrades a book from this computer when an admin first uses a feature that needs the newer format. */
public record Upgrades(Workstation workstation, AutomaticBackups.Writer writer) {
    /**
     * Allows that for a book. It reads and writes nothing until then.
     *
     * @param tell takes what the admin must know, on the thread of the write that needs the upgrade
     */
    public void allowFor(SavedConnection connection, Counterfoil book, Consumer<Message> tell) {
        book.format().upgradeWhenNeeded(() -> {
            // Made-up numbers must not lie among the real backups, where someone might restore them.
            if (!connection.equals(workstation.practice())) {
                tell.accept(Message.of("upgrade.begun", workstation.backups().writeBeforeUpgrade(book, writer)));
            }
        });
    }
}
