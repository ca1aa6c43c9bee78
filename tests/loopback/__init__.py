"""A small Discord on 127.0.0.1, for what the simulator cannot show: time, races, faults and real processes."""
