"""The screens under Extras, and the badges and announcements that other screens show."""
