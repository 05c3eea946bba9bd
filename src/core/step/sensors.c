#include "core/step/sensors.h"

void sensors_schedule(Stepper *stepper, size_t first, size_t end) {
    (void)stepper, (void)first, (void)end;
}
void sensors_schedule_strays(Stepper *stepper) {
    (void)stepper;
}
void sensors_cross(Stepper *stepper, const Event *event) {
    (void)stepper, (void)event;
}
