package jvmlab.lab.layout.hprof;

/** Numbers the ids that it is given from 0 up. It is asked for every object and reference of a dump, so it boxes nothing. */
final class IdIndex {
    /** The golden ratio of 2^64, whose multiples spread addresses evenly over the high bits. */
    static final long SCRAMBLE = 0x9E3779B97F4A7C15L;

    private long[] ids = new long[1 << 12];
    private int[] numbers = new int[ids.length];
    private int size;

    /** -1 for an id that it has not been given, such as 0, which is null. */
    int find(long id) {
        int slot = slot(id);
        return ids[slot] == 0 ? -1 : numbers[slot];
    }

    /** The number of the id, which is new if the id is. */
    int add(long id) {
        int slot = slot(id);
        if (ids[slot] != 0) {
            return numbers[slot];
        }
        ids[slot] = id;
        numbers[slot] = size++;
        // It stays nearly empty, so that most searches for an absent id end at once.
        if (8 * size > ids.length) {
            grow();
        }
        return size - 1;
    }

    private int slot(long id) {
        int mask = ids.length - 1;
        int slot = (int) ((id * SCRAMBLE) >>> 36) & mask;
        while (ids[slot] != 0 && ids[slot] != id) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    private void grow() {
        long[] oldIds = ids;
        int[] oldNumbers = numbers;
        ids = new long[2 * oldIds.length];
        numbers = new int[ids.length];
        for (int old = 0; old < oldIds.length; old++) {
            if (oldIds[old] != 0) {
                int slot = slot(oldIds[old]);
                ids[slot] = oldIds[old];
                numbers[slot] = oldNumbers[old];
            }
        }
    }
}
