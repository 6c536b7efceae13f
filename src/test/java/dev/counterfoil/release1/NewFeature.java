package dev.counterfoil.release1;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Register;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;

/** Stands for any write that needs version 2, so that tests of the upgrade do not depend on one feature. */
public final class NewFeature {
    private NewFeature() {}

    /** Makes a write to an {@link OldBook} whose first attempt is refused as needing the upgrade. */
    public static void use(Counterfoil book) {
        AtomicBoolean asked = new AtomicBoolean();
        Register register =
                new Register("new.csv", List.of(new Register.Line("OLD-7", null, null, false)), List.of(), false, null);
        book.importRegister("Old", register, (done, total) -> {
            if (!asked.getAndSet(true)) {
                throw new RefusedException(RefusedException.Reason.NEEDS_UPGRADE, "This needs version 2.");
            }
        });
    }
}
