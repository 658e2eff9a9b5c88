"""The review analyst for Taobao, JD and Xianyu."""
